# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: app.sagemaker.aws.upbound.io}
spec:
  targets:
  - {group: sagemaker.aws.m.upbound.io, kind: App}
  - {group: sagemaker.aws.upbound.io, kind: App}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_app
    client: sdk
    fields: [appName, appType, domainId, instanceType, lifecycleConfigArn, region, resourceSpec, sagemakerImageArn, sagemakerImageVersionAlias, sagemakerImageVersionArn, spaceName, tags, userProfileName]
  rules:
  - {exactlyOneOf: [spaceName, userProfileName], from: validator}
  - {path: appName, immutable: true, compare: exact, from: code}
  - {path: appName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: appName, pattern: '^[a-zA-Z0-9!"#%&''()+,:;<=>?@\[\\\]\^`{|}~\t\n](?s:.)*$', from: trial}
  - {path: appName, required: true, from: schema}
  - {path: appType, allowed: [Canvas, CodeEditor, DetailedProfiler, JupyterLab, JupyterServer, KernelGateway, RSessionGateway, RStudioServerPro, TensorBoard], from: validator}
  - {path: appType, immutable: true, compare: exact, from: code}
  - {path: appType, required: true, from: schema}
  - {path: domainId, immutable: true, compare: exact, from: code}
  - {path: domainId, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: domainId, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceSpec, items: {max: 1}, from: schema}
  - {path: resourceSpec.instanceType, allowed: [ml.c5.12xlarge, ml.c5.18xlarge, ml.c5.24xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.large, ml.c5.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6id.12xlarge, ml.c6id.16xlarge, ml.c6id.24xlarge, ml.c6id.2xlarge, ml.c6id.32xlarge, ml.c6id.4xlarge, ml.c6id.8xlarge, ml.c6id.large, ml.c6id.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.geospatial.interactive, ml.m5.12xlarge, ml.m5.16xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.8xlarge, ml.m5.large, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.16xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.8xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m6id.12xlarge, ml.m6id.16xlarge, ml.m6id.24xlarge, ml.m6id.2xlarge, ml.m6id.32xlarge, ml.m6id.4xlarge, ml.m6id.8xlarge, ml.m6id.large, ml.m6id.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r6id.12xlarge, ml.r6id.16xlarge, ml.r6id.24xlarge, ml.r6id.2xlarge, ml.r6id.32xlarge, ml.r6id.4xlarge, ml.r6id.8xlarge, ml.r6id.large, ml.r6id.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.micro, ml.t3.small, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, system], mayBeEmpty: false, from: validator}
  - {path: resourceSpec.lifecycleConfigArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: resourceSpec.lifecycleConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: resourceSpec.sagemakerImageArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: resourceSpec.sagemakerImageArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: resourceSpec.sagemakerImageVersionAlias, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: resourceSpec.sagemakerImageVersionArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: resourceSpec.sagemakerImageVersionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: spaceName, immutable: true, compare: exact, computed: false, from: code}
  - {path: spaceName, length: {max: 63}, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: userProfileName, immutable: true, compare: exact, computed: false, from: code}
  - {path: userProfileName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: appimageconfig.sagemaker.aws.upbound.io}
spec:
  targets:
  - {group: sagemaker.aws.m.upbound.io, kind: AppImageConfig}
  - {group: sagemaker.aws.upbound.io, kind: AppImageConfig}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_app_image_config
    identifier: app_image_config_name
    client: sdk
    fields: [codeEditorAppImageConfig, containerArguments, containerConfig, containerEntrypoint, containerEnvironmentVariables, defaultGid, defaultUid, displayName, fileSystemConfig, jupyterLabImageConfig, kernelGatewayImageConfig, kernelSpec, mountPath, name, region, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: codeEditorAppImageConfig, items: {max: 1}, from: schema}
  - {path: codeEditorAppImageConfig.containerConfig, items: {max: 1}, from: schema}
  - {path: codeEditorAppImageConfig.containerConfig.containerArguments, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: codeEditorAppImageConfig.containerConfig.containerArguments, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: codeEditorAppImageConfig.containerConfig.containerEntrypoint, items: {max: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: codeEditorAppImageConfig.containerConfig.containerEntrypoint, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: codeEditorAppImageConfig.containerConfig.containerEnvironmentVariables, entries: {max: 25}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: codeEditorAppImageConfig.containerConfig.containerEnvironmentVariables, keys: true, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'codeEditorAppImageConfig.containerConfig.containerEnvironmentVariables.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: codeEditorAppImageConfig.fileSystemConfig, items: {max: 1}, from: schema}
  - {path: codeEditorAppImageConfig.fileSystemConfig.defaultGid, allowed: [0, 100], from: validator}
  - {path: codeEditorAppImageConfig.fileSystemConfig.defaultGid, wholeNumber: true, from: validator}
  - {path: codeEditorAppImageConfig.fileSystemConfig.defaultUid, allowed: [0, 1000], from: validator}
  - {path: codeEditorAppImageConfig.fileSystemConfig.defaultUid, wholeNumber: true, from: validator}
  - {path: codeEditorAppImageConfig.fileSystemConfig.mountPath, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: codeEditorAppImageConfig.fileSystemConfig.mountPath, pattern: '^/', from: trial}
  - {path: jupyterLabImageConfig, items: {max: 1}, from: schema}
  - {path: jupyterLabImageConfig.containerConfig, items: {max: 1}, from: schema}
  - {path: jupyterLabImageConfig.fileSystemConfig, items: {max: 1}, from: schema}
  - {path: jupyterLabImageConfig.fileSystemConfig.defaultGid, allowed: [0, 100], from: validator}
  - {path: jupyterLabImageConfig.fileSystemConfig.defaultGid, wholeNumber: true, from: validator}
  - {path: jupyterLabImageConfig.fileSystemConfig.defaultUid, allowed: [0, 1000], from: validator}
  - {path: jupyterLabImageConfig.fileSystemConfig.defaultUid, wholeNumber: true, from: validator}
  - {path: jupyterLabImageConfig.fileSystemConfig.mountPath, length: {max: 1024}, mayBeEmpty: false, from: validator}
  - {path: jupyterLabImageConfig.fileSystemConfig.mountPath, pattern: '^/', from: trial}
  - {path: kernelGatewayImageConfig, items: {max: 1}, from: schema}
  - {path: kernelGatewayImageConfig.fileSystemConfig, items: {max: 1}, from: schema}
  - {path: kernelGatewayImageConfig.fileSystemConfig.defaultGid, allowed: [0, 100], from: validator}
  - {path: kernelGatewayImageConfig.fileSystemConfig.defaultGid, wholeNumber: true, from: validator}
  - {path: kernelGatewayImageConfig.fileSystemConfig.defaultUid, allowed: [0, 1000], from: validator}
  - {path: kernelGatewayImageConfig.fileSystemConfig.defaultUid, wholeNumber: true, from: validator}
  - {path: kernelGatewayImageConfig.fileSystemConfig.mountPath, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: kernelGatewayImageConfig.fileSystemConfig.mountPath, pattern: '^/', from: trial}
  - {path: kernelGatewayImageConfig.kernelSpec, items: {max: 5}, witness: botocore 1.45.8, from: schema}
  - {path: kernelGatewayImageConfig.kernelSpec, required: true, from: schema}
  - {path: kernelGatewayImageConfig.kernelSpec.displayName, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: kernelGatewayImageConfig.kernelSpec.name, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: kernelGatewayImageConfig.kernelSpec.name, required: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: coderepository.sagemaker.aws.upbound.io}
spec:
  targets:
  - {group: sagemaker.aws.m.upbound.io, kind: CodeRepository}
  - {group: sagemaker.aws.upbound.io, kind: CodeRepository}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_code_repository
    identifier: code_repository_name
    client: sdk
    fields: [branch, gitConfig, region, repositoryUrl, secretArn, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: gitConfig, items: {max: 1}, from: schema}
  - {path: gitConfig, required: true, from: schema}
  - {path: gitConfig.branch, immutable: true, compare: exact, computed: false, from: code}
  - {path: gitConfig.branch, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: gitConfig.repositoryUrl, immutable: true, compare: exact, from: code}
  - {path: gitConfig.repositoryUrl, length: {min: 11, max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: gitConfig.repositoryUrl, required: true, mayBeEmpty: true, from: schema}
  - {path: gitConfig.secretArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: gitConfig.secretArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: device.sagemaker.aws.upbound.io}
spec:
  targets:
  - {group: sagemaker.aws.m.upbound.io, kind: Device}
  - {group: sagemaker.aws.upbound.io, kind: Device}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_device
    client: sdk
    fields: [description, device, deviceFleetName, deviceName, iotThingName, region]
  rules:
  - {path: device, items: {max: 1}, from: schema}
  - {path: device, required: true, from: schema}
  - {path: device.description, length: {max: 40}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: device.deviceName, immutable: true, compare: exact, from: code}
  - {path: device.deviceName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: device.deviceName, required: true, from: schema}
  - {path: device.iotThingName, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: deviceFleetName, immutable: true, compare: exact, from: code}
  - {path: deviceFleetName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: deviceFleetName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: deviceFleetName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: devicefleet.sagemaker.aws.upbound.io}
spec:
  targets:
  - {group: sagemaker.aws.m.upbound.io, kind: DeviceFleet}
  - {group: sagemaker.aws.upbound.io, kind: DeviceFleet}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_device_fleet
    identifier: device_fleet_name
    client: sdk
    fields: [description, enableIotRoleAlias, kmsKeyId, outputConfig, region, roleArn, s3OutputLocation, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: description, length: {max: 800}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: outputConfig, items: {max: 1}, from: schema}
  - {path: outputConfig, required: true, from: schema}
  - {path: outputConfig.kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: outputConfig.kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: outputConfig.s3OutputLocation, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: outputConfig.s3OutputLocation, required: true, from: schema}
  - {path: roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: domain.sagemaker.aws.upbound.io}
spec:
  targets:
  - {group: sagemaker.aws.m.upbound.io, kind: Domain}
  - {group: sagemaker.aws.upbound.io, kind: Domain}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_domain
    client: sdk
    fields: [accessStatus, amazonBedrockRoleArn, amazonForecastRoleArn, appImageConfigName, appLifecycleManagement, appNetworkAccessType, appSecurityGroupManagement, assumableRoleArns, authMode, autoMountHomeEfs, builtInLifecycleConfigArn, canvasAppSettings, codeEditorAppSettings, codeRepository, crossAccountModelRegisterRoleArn, customFileSystemConfig, customImage, customPosixUserConfig, dataSourceName, defaultEbsStorageSettings, defaultEbsVolumeSizeInGb, defaultLandingUri, defaultResourceSpec, defaultSpaceSettings, defaultUserSettings, directDeploySettings, dockerSettings, domainExecutionRoleArn, domainName, domainSettings, efsFileSystemConfig, emrServerlessSettings, emrSettings, enableDockerAccess, executionRole, executionRoleArn, executionRoleArns, executionRoleIdentityConfig, fileSystemId, fileSystemPath, generativeAiSettings, gid, hiddenAppTypes, hiddenInstanceTypes, hiddenMlTools, homeEfsFileSystem, identityProviderOauthSettings, idleSettings, idleTimeoutInMinutes, imageName, imageVersionNumber, instanceType, jupyterLabAppSettings, jupyterServerAppSettings, kendraSettings, kernelGatewayAppSettings, kmsKeyId, lifecycleConfigArn, lifecycleConfigArns, lifecycleManagement, maxIdleTimeoutInMinutes, maximumEbsVolumeSizeInGb, minIdleTimeoutInMinutes, modelRegisterSettings, notebookOutputOption, rSessionAppSettings, rStudioConnectUrl, rStudioPackageManagerUrl, rStudioServerProAppSettings, rStudioServerProDomainSettings, region, repositoryUrl, retentionPolicy, s3ArtifactPath, s3KmsKeyId, s3OutputPath, sagemakerImageArn, sagemakerImageVersionAlias, sagemakerImageVersionArn, secretArn, securityGroupIds, securityGroups, sharingSettings, spaceStorageSettings, status, studioWebPortal, studioWebPortalSettings, subnetIds, tagPropagation, tags, tensorBoardAppSettings, timeSeriesForecastingSettings, trustedIdentityPropagationSettings, uid, userGroup, vpcId, vpcOnlyTrustedAccounts, workspaceSettings]
  rules:
  - {path: appNetworkAccessType, allowed: [PublicInternetOnly, VpcOnly], mayBeEmpty: false, from: validator}
  - {path: appSecurityGroupManagement, allowed: [Customer, Service], mayBeEmpty: false, from: validator}
  - {path: authMode, allowed: [IAM, SSO], from: validator}
  - {path: authMode, immutable: true, compare: exact, from: code}
  - {path: authMode, required: true, from: schema}
  - {path: defaultSpaceSettings, items: {max: 1}, from: schema}
  - {path: defaultSpaceSettings.customFileSystemConfig, items: {max: 10}, witness: botocore 1.45.8, from: model}
  - {path: defaultSpaceSettings.customFileSystemConfig.efsFileSystemConfig, items: {max: 1}, from: schema}
  - {path: defaultSpaceSettings.customFileSystemConfig.efsFileSystemConfig.fileSystemId, length: {min: 11, max: 21}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.customFileSystemConfig.efsFileSystemConfig.fileSystemId, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultSpaceSettings.customFileSystemConfig.efsFileSystemConfig.fileSystemPath, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.customFileSystemConfig.efsFileSystemConfig.fileSystemPath, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultSpaceSettings.customPosixUserConfig, items: {max: 1}, from: schema}
  - {path: defaultSpaceSettings.customPosixUserConfig.gid, range: {min: 1001}, from: validator}
  - {path: defaultSpaceSettings.customPosixUserConfig.gid, required: true, from: schema}
  - {path: defaultSpaceSettings.customPosixUserConfig.gid, wholeNumber: true, from: validator}
  - {path: defaultSpaceSettings.customPosixUserConfig.uid, range: {min: 10000}, from: validator}
  - {path: defaultSpaceSettings.customPosixUserConfig.uid, required: true, from: schema}
  - {path: defaultSpaceSettings.customPosixUserConfig.uid, wholeNumber: true, from: validator}
  - {path: defaultSpaceSettings.executionRole, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.executionRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultSpaceSettings.executionRole, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultSpaceSettings.jupyterLabAppSettings, items: {max: 1}, from: schema}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.appLifecycleManagement, items: {max: 1}, from: schema}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings, items: {max: 1}, from: schema}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings.idleTimeoutInMinutes, range: {min: 60, max: 525600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings.idleTimeoutInMinutes, wholeNumber: true, from: validator}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings.lifecycleManagement, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings.maxIdleTimeoutInMinutes, range: {min: 60, max: 525600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings.maxIdleTimeoutInMinutes, wholeNumber: true, from: validator}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings.minIdleTimeoutInMinutes, range: {min: 60, max: 525600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings.minIdleTimeoutInMinutes, wholeNumber: true, from: validator}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.builtInLifecycleConfigArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.builtInLifecycleConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.codeRepository, items: {max: 10}, doubt: wider-model, from: schema}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.codeRepository.repositoryUrl, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.codeRepository.repositoryUrl, required: true, from: schema}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.customImage, items: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.customImage.appImageConfigName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.customImage.appImageConfigName, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.customImage.imageName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.customImage.imageName, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.customImage.imageVersionNumber, wholeNumber: true, from: validator}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.defaultResourceSpec, items: {max: 1}, from: schema}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.defaultResourceSpec.instanceType, allowed: [ml.c5.12xlarge, ml.c5.18xlarge, ml.c5.24xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.large, ml.c5.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6id.12xlarge, ml.c6id.16xlarge, ml.c6id.24xlarge, ml.c6id.2xlarge, ml.c6id.32xlarge, ml.c6id.4xlarge, ml.c6id.8xlarge, ml.c6id.large, ml.c6id.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.geospatial.interactive, ml.m5.12xlarge, ml.m5.16xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.8xlarge, ml.m5.large, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.16xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.8xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m6id.12xlarge, ml.m6id.16xlarge, ml.m6id.24xlarge, ml.m6id.2xlarge, ml.m6id.32xlarge, ml.m6id.4xlarge, ml.m6id.8xlarge, ml.m6id.large, ml.m6id.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r6id.12xlarge, ml.r6id.16xlarge, ml.r6id.24xlarge, ml.r6id.2xlarge, ml.r6id.32xlarge, ml.r6id.4xlarge, ml.r6id.8xlarge, ml.r6id.large, ml.r6id.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.micro, ml.t3.small, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, system], mayBeEmpty: false, from: validator}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.defaultResourceSpec.lifecycleConfigArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.defaultResourceSpec.lifecycleConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageVersionAlias, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageVersionArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageVersionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.emrSettings, items: {max: 1}, from: schema}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.emrSettings.assumableRoleArns, items: {max: 5}, witness: botocore 1.45.8, from: model}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.emrSettings.assumableRoleArns, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.emrSettings.assumableRoleArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.emrSettings.executionRoleArns, items: {max: 5}, witness: botocore 1.45.8, from: model}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.emrSettings.executionRoleArns, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.emrSettings.executionRoleArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.lifecycleConfigArns, items: {max: 30}, witness: cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.lifecycleConfigArns, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.lifecycleConfigArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultSpaceSettings.jupyterServerAppSettings, items: {max: 1}, from: schema}
  - {path: defaultSpaceSettings.jupyterServerAppSettings.codeRepository, items: {max: 10}, witness: botocore 1.45.8, from: schema}
  - {path: defaultSpaceSettings.jupyterServerAppSettings.codeRepository.repositoryUrl, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: defaultSpaceSettings.jupyterServerAppSettings.codeRepository.repositoryUrl, required: true, from: schema}
  - {path: defaultSpaceSettings.jupyterServerAppSettings.defaultResourceSpec, items: {max: 1}, from: schema}
  - {path: defaultSpaceSettings.jupyterServerAppSettings.defaultResourceSpec.instanceType, allowed: [ml.c5.12xlarge, ml.c5.18xlarge, ml.c5.24xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.large, ml.c5.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6id.12xlarge, ml.c6id.16xlarge, ml.c6id.24xlarge, ml.c6id.2xlarge, ml.c6id.32xlarge, ml.c6id.4xlarge, ml.c6id.8xlarge, ml.c6id.large, ml.c6id.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.geospatial.interactive, ml.m5.12xlarge, ml.m5.16xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.8xlarge, ml.m5.large, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.16xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.8xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m6id.12xlarge, ml.m6id.16xlarge, ml.m6id.24xlarge, ml.m6id.2xlarge, ml.m6id.32xlarge, ml.m6id.4xlarge, ml.m6id.8xlarge, ml.m6id.large, ml.m6id.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r6id.12xlarge, ml.r6id.16xlarge, ml.r6id.24xlarge, ml.r6id.2xlarge, ml.r6id.32xlarge, ml.r6id.4xlarge, ml.r6id.8xlarge, ml.r6id.large, ml.r6id.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.micro, ml.t3.small, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, system], mayBeEmpty: false, from: validator}
  - {path: defaultSpaceSettings.jupyterServerAppSettings.defaultResourceSpec.lifecycleConfigArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.jupyterServerAppSettings.defaultResourceSpec.lifecycleConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultSpaceSettings.jupyterServerAppSettings.defaultResourceSpec.sagemakerImageArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.jupyterServerAppSettings.defaultResourceSpec.sagemakerImageArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultSpaceSettings.jupyterServerAppSettings.defaultResourceSpec.sagemakerImageVersionAlias, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: defaultSpaceSettings.jupyterServerAppSettings.defaultResourceSpec.sagemakerImageVersionArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.jupyterServerAppSettings.defaultResourceSpec.sagemakerImageVersionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultSpaceSettings.jupyterServerAppSettings.lifecycleConfigArns, items: {max: 30}, witness: cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.jupyterServerAppSettings.lifecycleConfigArns, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.jupyterServerAppSettings.lifecycleConfigArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultSpaceSettings.kernelGatewayAppSettings, items: {max: 1}, from: schema}
  - {path: defaultSpaceSettings.kernelGatewayAppSettings.customImage, items: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: defaultSpaceSettings.kernelGatewayAppSettings.customImage.appImageConfigName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.kernelGatewayAppSettings.customImage.appImageConfigName, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultSpaceSettings.kernelGatewayAppSettings.customImage.imageName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.kernelGatewayAppSettings.customImage.imageName, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultSpaceSettings.kernelGatewayAppSettings.customImage.imageVersionNumber, wholeNumber: true, from: validator}
  - {path: defaultSpaceSettings.kernelGatewayAppSettings.defaultResourceSpec, items: {max: 1}, from: schema}
  - {path: defaultSpaceSettings.kernelGatewayAppSettings.defaultResourceSpec.instanceType, allowed: [ml.c5.12xlarge, ml.c5.18xlarge, ml.c5.24xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.large, ml.c5.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6id.12xlarge, ml.c6id.16xlarge, ml.c6id.24xlarge, ml.c6id.2xlarge, ml.c6id.32xlarge, ml.c6id.4xlarge, ml.c6id.8xlarge, ml.c6id.large, ml.c6id.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.geospatial.interactive, ml.m5.12xlarge, ml.m5.16xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.8xlarge, ml.m5.large, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.16xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.8xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m6id.12xlarge, ml.m6id.16xlarge, ml.m6id.24xlarge, ml.m6id.2xlarge, ml.m6id.32xlarge, ml.m6id.4xlarge, ml.m6id.8xlarge, ml.m6id.large, ml.m6id.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r6id.12xlarge, ml.r6id.16xlarge, ml.r6id.24xlarge, ml.r6id.2xlarge, ml.r6id.32xlarge, ml.r6id.4xlarge, ml.r6id.8xlarge, ml.r6id.large, ml.r6id.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.micro, ml.t3.small, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, system], mayBeEmpty: false, from: validator}
  - {path: defaultSpaceSettings.kernelGatewayAppSettings.defaultResourceSpec.lifecycleConfigArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.kernelGatewayAppSettings.defaultResourceSpec.lifecycleConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultSpaceSettings.kernelGatewayAppSettings.defaultResourceSpec.sagemakerImageArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.kernelGatewayAppSettings.defaultResourceSpec.sagemakerImageArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultSpaceSettings.kernelGatewayAppSettings.defaultResourceSpec.sagemakerImageVersionAlias, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: defaultSpaceSettings.kernelGatewayAppSettings.defaultResourceSpec.sagemakerImageVersionArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.kernelGatewayAppSettings.defaultResourceSpec.sagemakerImageVersionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultSpaceSettings.kernelGatewayAppSettings.lifecycleConfigArns, items: {max: 30}, witness: cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.kernelGatewayAppSettings.lifecycleConfigArns, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.kernelGatewayAppSettings.lifecycleConfigArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultSpaceSettings.securityGroups, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultSpaceSettings.securityGroups, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.spaceStorageSettings, items: {max: 1}, from: schema}
  - {path: defaultSpaceSettings.spaceStorageSettings.defaultEbsStorageSettings, items: {max: 1}, from: schema}
  - {path: defaultSpaceSettings.spaceStorageSettings.defaultEbsStorageSettings.defaultEbsVolumeSizeInGb, range: {min: 5, max: 16384}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.spaceStorageSettings.defaultEbsStorageSettings.defaultEbsVolumeSizeInGb, required: true, doubt: zero-value, from: schema}
  - {path: defaultSpaceSettings.spaceStorageSettings.defaultEbsStorageSettings.defaultEbsVolumeSizeInGb, wholeNumber: true, from: validator}
  - {path: defaultSpaceSettings.spaceStorageSettings.defaultEbsStorageSettings.maximumEbsVolumeSizeInGb, range: {min: 5, max: 16384}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.spaceStorageSettings.defaultEbsStorageSettings.maximumEbsVolumeSizeInGb, required: true, doubt: zero-value, from: schema}
  - {path: defaultSpaceSettings.spaceStorageSettings.defaultEbsStorageSettings.maximumEbsVolumeSizeInGb, wholeNumber: true, from: validator}
  - {path: defaultUserSettings, items: {max: 1}, from: schema}
  - {path: defaultUserSettings, required: true, from: schema}
  - {path: defaultUserSettings.autoMountHomeEfs, allowed: [DefaultAsDomain, Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: defaultUserSettings.canvasAppSettings, items: {max: 1}, from: schema}
  - {path: defaultUserSettings.canvasAppSettings.directDeploySettings, items: {max: 1}, from: schema}
  - {path: defaultUserSettings.canvasAppSettings.directDeploySettings.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: defaultUserSettings.canvasAppSettings.emrServerlessSettings, items: {max: 1}, from: schema}
  - {path: defaultUserSettings.canvasAppSettings.emrServerlessSettings.executionRoleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: defaultUserSettings.canvasAppSettings.emrServerlessSettings.executionRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.canvasAppSettings.emrServerlessSettings.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: defaultUserSettings.canvasAppSettings.generativeAiSettings, items: {max: 1}, from: schema}
  - {path: defaultUserSettings.canvasAppSettings.generativeAiSettings.amazonBedrockRoleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: defaultUserSettings.canvasAppSettings.generativeAiSettings.amazonBedrockRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.canvasAppSettings.identityProviderOauthSettings, items: {max: 20}, witness: botocore 1.45.8, from: schema}
  - {path: defaultUserSettings.canvasAppSettings.identityProviderOauthSettings.dataSourceName, allowed: [SalesforceGenie, Snowflake], mayBeEmpty: false, from: validator}
  - {path: defaultUserSettings.canvasAppSettings.identityProviderOauthSettings.secretArn, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: defaultUserSettings.canvasAppSettings.identityProviderOauthSettings.secretArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.canvasAppSettings.identityProviderOauthSettings.secretArn, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultUserSettings.canvasAppSettings.identityProviderOauthSettings.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: defaultUserSettings.canvasAppSettings.kendraSettings, items: {max: 1}, from: schema}
  - {path: defaultUserSettings.canvasAppSettings.kendraSettings.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: defaultUserSettings.canvasAppSettings.modelRegisterSettings, items: {max: 1}, from: schema}
  - {path: defaultUserSettings.canvasAppSettings.modelRegisterSettings.crossAccountModelRegisterRoleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: defaultUserSettings.canvasAppSettings.modelRegisterSettings.crossAccountModelRegisterRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.canvasAppSettings.modelRegisterSettings.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: defaultUserSettings.canvasAppSettings.timeSeriesForecastingSettings, items: {max: 1}, from: schema}
  - {path: defaultUserSettings.canvasAppSettings.timeSeriesForecastingSettings.amazonForecastRoleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: defaultUserSettings.canvasAppSettings.timeSeriesForecastingSettings.amazonForecastRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.canvasAppSettings.timeSeriesForecastingSettings.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: defaultUserSettings.canvasAppSettings.workspaceSettings, items: {max: 1}, from: schema}
  - {path: defaultUserSettings.canvasAppSettings.workspaceSettings.s3ArtifactPath, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: defaultUserSettings.canvasAppSettings.workspaceSettings.s3ArtifactPath, pattern: '^(https|s3)://([^/])/?(.*)$', mayBeEmpty: false, from: validator}
  - {path: defaultUserSettings.canvasAppSettings.workspaceSettings.s3KmsKeyId, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: defaultUserSettings.codeEditorAppSettings, items: {max: 1}, from: schema}
  - {path: defaultUserSettings.codeEditorAppSettings.appLifecycleManagement, items: {max: 1}, from: schema}
  - {path: defaultUserSettings.codeEditorAppSettings.appLifecycleManagement.idleSettings, items: {max: 1}, from: schema}
  - {path: defaultUserSettings.codeEditorAppSettings.appLifecycleManagement.idleSettings.idleTimeoutInMinutes, range: {min: 60, max: 525600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultUserSettings.codeEditorAppSettings.appLifecycleManagement.idleSettings.idleTimeoutInMinutes, wholeNumber: true, from: validator}
  - {path: defaultUserSettings.codeEditorAppSettings.appLifecycleManagement.idleSettings.lifecycleManagement, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: defaultUserSettings.codeEditorAppSettings.appLifecycleManagement.idleSettings.maxIdleTimeoutInMinutes, range: {min: 60, max: 525600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultUserSettings.codeEditorAppSettings.appLifecycleManagement.idleSettings.maxIdleTimeoutInMinutes, wholeNumber: true, from: validator}
  - {path: defaultUserSettings.codeEditorAppSettings.appLifecycleManagement.idleSettings.minIdleTimeoutInMinutes, range: {min: 60, max: 525600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultUserSettings.codeEditorAppSettings.appLifecycleManagement.idleSettings.minIdleTimeoutInMinutes, wholeNumber: true, from: validator}
  - {path: defaultUserSettings.codeEditorAppSettings.builtInLifecycleConfigArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.codeEditorAppSettings.builtInLifecycleConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.codeEditorAppSettings.customImage, items: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: defaultUserSettings.codeEditorAppSettings.customImage.appImageConfigName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.codeEditorAppSettings.customImage.appImageConfigName, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultUserSettings.codeEditorAppSettings.customImage.imageName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.codeEditorAppSettings.customImage.imageName, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultUserSettings.codeEditorAppSettings.customImage.imageVersionNumber, wholeNumber: true, from: validator}
  - {path: defaultUserSettings.codeEditorAppSettings.defaultResourceSpec, items: {max: 1}, from: schema}
  - {path: defaultUserSettings.codeEditorAppSettings.defaultResourceSpec.instanceType, allowed: [ml.c5.12xlarge, ml.c5.18xlarge, ml.c5.24xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.large, ml.c5.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6id.12xlarge, ml.c6id.16xlarge, ml.c6id.24xlarge, ml.c6id.2xlarge, ml.c6id.32xlarge, ml.c6id.4xlarge, ml.c6id.8xlarge, ml.c6id.large, ml.c6id.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.geospatial.interactive, ml.m5.12xlarge, ml.m5.16xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.8xlarge, ml.m5.large, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.16xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.8xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m6id.12xlarge, ml.m6id.16xlarge, ml.m6id.24xlarge, ml.m6id.2xlarge, ml.m6id.32xlarge, ml.m6id.4xlarge, ml.m6id.8xlarge, ml.m6id.large, ml.m6id.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r6id.12xlarge, ml.r6id.16xlarge, ml.r6id.24xlarge, ml.r6id.2xlarge, ml.r6id.32xlarge, ml.r6id.4xlarge, ml.r6id.8xlarge, ml.r6id.large, ml.r6id.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.micro, ml.t3.small, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, system], mayBeEmpty: false, from: validator}
  - {path: defaultUserSettings.codeEditorAppSettings.defaultResourceSpec.lifecycleConfigArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.codeEditorAppSettings.defaultResourceSpec.lifecycleConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.codeEditorAppSettings.defaultResourceSpec.sagemakerImageArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.codeEditorAppSettings.defaultResourceSpec.sagemakerImageArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.codeEditorAppSettings.defaultResourceSpec.sagemakerImageVersionAlias, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: defaultUserSettings.codeEditorAppSettings.defaultResourceSpec.sagemakerImageVersionArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.codeEditorAppSettings.defaultResourceSpec.sagemakerImageVersionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.codeEditorAppSettings.lifecycleConfigArns, items: {max: 30}, witness: cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.codeEditorAppSettings.lifecycleConfigArns, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.codeEditorAppSettings.lifecycleConfigArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.customFileSystemConfig, items: {max: 10}, witness: botocore 1.45.8, from: model}
  - {path: defaultUserSettings.customFileSystemConfig.efsFileSystemConfig, items: {max: 1}, from: schema}
  - {path: defaultUserSettings.customFileSystemConfig.efsFileSystemConfig.fileSystemId, length: {min: 11, max: 21}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.customFileSystemConfig.efsFileSystemConfig.fileSystemId, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultUserSettings.customFileSystemConfig.efsFileSystemConfig.fileSystemPath, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.customFileSystemConfig.efsFileSystemConfig.fileSystemPath, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultUserSettings.customPosixUserConfig, items: {max: 1}, from: schema}
  - {path: defaultUserSettings.customPosixUserConfig.gid, range: {min: 1001}, from: validator}
  - {path: defaultUserSettings.customPosixUserConfig.gid, required: true, from: schema}
  - {path: defaultUserSettings.customPosixUserConfig.gid, wholeNumber: true, from: validator}
  - {path: defaultUserSettings.customPosixUserConfig.uid, range: {min: 10000}, from: validator}
  - {path: defaultUserSettings.customPosixUserConfig.uid, required: true, from: schema}
  - {path: defaultUserSettings.customPosixUserConfig.uid, wholeNumber: true, from: validator}
  - {path: defaultUserSettings.defaultLandingUri, length: {max: 1023}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.executionRole, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.executionRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.executionRole, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultUserSettings.jupyterLabAppSettings, items: {max: 1}, from: schema}
  - {path: defaultUserSettings.jupyterLabAppSettings.appLifecycleManagement, items: {max: 1}, from: schema}
  - {path: defaultUserSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings, items: {max: 1}, from: schema}
  - {path: defaultUserSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings.idleTimeoutInMinutes, range: {min: 60, max: 525600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultUserSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings.idleTimeoutInMinutes, wholeNumber: true, from: validator}
  - {path: defaultUserSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings.lifecycleManagement, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: defaultUserSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings.maxIdleTimeoutInMinutes, range: {min: 60, max: 525600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultUserSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings.maxIdleTimeoutInMinutes, wholeNumber: true, from: validator}
  - {path: defaultUserSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings.minIdleTimeoutInMinutes, range: {min: 60, max: 525600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultUserSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings.minIdleTimeoutInMinutes, wholeNumber: true, from: validator}
  - {path: defaultUserSettings.jupyterLabAppSettings.builtInLifecycleConfigArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.jupyterLabAppSettings.builtInLifecycleConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.jupyterLabAppSettings.codeRepository, items: {max: 10}, doubt: wider-model, from: schema}
  - {path: defaultUserSettings.jupyterLabAppSettings.codeRepository.repositoryUrl, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: defaultUserSettings.jupyterLabAppSettings.codeRepository.repositoryUrl, required: true, from: schema}
  - {path: defaultUserSettings.jupyterLabAppSettings.customImage, items: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: defaultUserSettings.jupyterLabAppSettings.customImage.appImageConfigName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.jupyterLabAppSettings.customImage.appImageConfigName, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultUserSettings.jupyterLabAppSettings.customImage.imageName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.jupyterLabAppSettings.customImage.imageName, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultUserSettings.jupyterLabAppSettings.customImage.imageVersionNumber, wholeNumber: true, from: validator}
  - {path: defaultUserSettings.jupyterLabAppSettings.defaultResourceSpec, items: {max: 1}, from: schema}
  - {path: defaultUserSettings.jupyterLabAppSettings.defaultResourceSpec.instanceType, allowed: [ml.c5.12xlarge, ml.c5.18xlarge, ml.c5.24xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.large, ml.c5.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6id.12xlarge, ml.c6id.16xlarge, ml.c6id.24xlarge, ml.c6id.2xlarge, ml.c6id.32xlarge, ml.c6id.4xlarge, ml.c6id.8xlarge, ml.c6id.large, ml.c6id.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.geospatial.interactive, ml.m5.12xlarge, ml.m5.16xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.8xlarge, ml.m5.large, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.16xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.8xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m6id.12xlarge, ml.m6id.16xlarge, ml.m6id.24xlarge, ml.m6id.2xlarge, ml.m6id.32xlarge, ml.m6id.4xlarge, ml.m6id.8xlarge, ml.m6id.large, ml.m6id.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r6id.12xlarge, ml.r6id.16xlarge, ml.r6id.24xlarge, ml.r6id.2xlarge, ml.r6id.32xlarge, ml.r6id.4xlarge, ml.r6id.8xlarge, ml.r6id.large, ml.r6id.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.micro, ml.t3.small, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, system], mayBeEmpty: false, from: validator}
  - {path: defaultUserSettings.jupyterLabAppSettings.defaultResourceSpec.lifecycleConfigArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.jupyterLabAppSettings.defaultResourceSpec.lifecycleConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageVersionAlias, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: defaultUserSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageVersionArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageVersionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.jupyterLabAppSettings.emrSettings, items: {max: 1}, from: schema}
  - {path: defaultUserSettings.jupyterLabAppSettings.emrSettings.assumableRoleArns, items: {max: 5}, witness: botocore 1.45.8, from: model}
  - {path: defaultUserSettings.jupyterLabAppSettings.emrSettings.assumableRoleArns, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: defaultUserSettings.jupyterLabAppSettings.emrSettings.assumableRoleArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.jupyterLabAppSettings.emrSettings.executionRoleArns, items: {max: 5}, witness: botocore 1.45.8, from: model}
  - {path: defaultUserSettings.jupyterLabAppSettings.emrSettings.executionRoleArns, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: defaultUserSettings.jupyterLabAppSettings.emrSettings.executionRoleArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.jupyterLabAppSettings.lifecycleConfigArns, items: {max: 30}, witness: cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.jupyterLabAppSettings.lifecycleConfigArns, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.jupyterLabAppSettings.lifecycleConfigArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.jupyterServerAppSettings, items: {max: 1}, from: schema}
  - {path: defaultUserSettings.jupyterServerAppSettings.codeRepository, items: {max: 10}, witness: botocore 1.45.8, from: schema}
  - {path: defaultUserSettings.jupyterServerAppSettings.codeRepository.repositoryUrl, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: defaultUserSettings.jupyterServerAppSettings.codeRepository.repositoryUrl, required: true, from: schema}
  - {path: defaultUserSettings.jupyterServerAppSettings.defaultResourceSpec, items: {max: 1}, from: schema}
  - {path: defaultUserSettings.jupyterServerAppSettings.defaultResourceSpec.instanceType, allowed: [ml.c5.12xlarge, ml.c5.18xlarge, ml.c5.24xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.large, ml.c5.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6id.12xlarge, ml.c6id.16xlarge, ml.c6id.24xlarge, ml.c6id.2xlarge, ml.c6id.32xlarge, ml.c6id.4xlarge, ml.c6id.8xlarge, ml.c6id.large, ml.c6id.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.geospatial.interactive, ml.m5.12xlarge, ml.m5.16xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.8xlarge, ml.m5.large, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.16xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.8xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m6id.12xlarge, ml.m6id.16xlarge, ml.m6id.24xlarge, ml.m6id.2xlarge, ml.m6id.32xlarge, ml.m6id.4xlarge, ml.m6id.8xlarge, ml.m6id.large, ml.m6id.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r6id.12xlarge, ml.r6id.16xlarge, ml.r6id.24xlarge, ml.r6id.2xlarge, ml.r6id.32xlarge, ml.r6id.4xlarge, ml.r6id.8xlarge, ml.r6id.large, ml.r6id.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.micro, ml.t3.small, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, system], mayBeEmpty: false, from: validator}
  - {path: defaultUserSettings.jupyterServerAppSettings.defaultResourceSpec.lifecycleConfigArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.jupyterServerAppSettings.defaultResourceSpec.lifecycleConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.jupyterServerAppSettings.defaultResourceSpec.sagemakerImageArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.jupyterServerAppSettings.defaultResourceSpec.sagemakerImageArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.jupyterServerAppSettings.defaultResourceSpec.sagemakerImageVersionAlias, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: defaultUserSettings.jupyterServerAppSettings.defaultResourceSpec.sagemakerImageVersionArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.jupyterServerAppSettings.defaultResourceSpec.sagemakerImageVersionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.jupyterServerAppSettings.lifecycleConfigArns, items: {max: 30}, witness: cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.jupyterServerAppSettings.lifecycleConfigArns, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.jupyterServerAppSettings.lifecycleConfigArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.kernelGatewayAppSettings, items: {max: 1}, from: schema}
  - {path: defaultUserSettings.kernelGatewayAppSettings.customImage, items: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: defaultUserSettings.kernelGatewayAppSettings.customImage.appImageConfigName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.kernelGatewayAppSettings.customImage.appImageConfigName, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultUserSettings.kernelGatewayAppSettings.customImage.imageName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.kernelGatewayAppSettings.customImage.imageName, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultUserSettings.kernelGatewayAppSettings.customImage.imageVersionNumber, wholeNumber: true, from: validator}
  - {path: defaultUserSettings.kernelGatewayAppSettings.defaultResourceSpec, items: {max: 1}, from: schema}
  - {path: defaultUserSettings.kernelGatewayAppSettings.defaultResourceSpec.instanceType, allowed: [ml.c5.12xlarge, ml.c5.18xlarge, ml.c5.24xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.large, ml.c5.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6id.12xlarge, ml.c6id.16xlarge, ml.c6id.24xlarge, ml.c6id.2xlarge, ml.c6id.32xlarge, ml.c6id.4xlarge, ml.c6id.8xlarge, ml.c6id.large, ml.c6id.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.geospatial.interactive, ml.m5.12xlarge, ml.m5.16xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.8xlarge, ml.m5.large, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.16xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.8xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m6id.12xlarge, ml.m6id.16xlarge, ml.m6id.24xlarge, ml.m6id.2xlarge, ml.m6id.32xlarge, ml.m6id.4xlarge, ml.m6id.8xlarge, ml.m6id.large, ml.m6id.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r6id.12xlarge, ml.r6id.16xlarge, ml.r6id.24xlarge, ml.r6id.2xlarge, ml.r6id.32xlarge, ml.r6id.4xlarge, ml.r6id.8xlarge, ml.r6id.large, ml.r6id.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.micro, ml.t3.small, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, system], mayBeEmpty: false, from: validator}
  - {path: defaultUserSettings.kernelGatewayAppSettings.defaultResourceSpec.lifecycleConfigArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.kernelGatewayAppSettings.defaultResourceSpec.lifecycleConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.kernelGatewayAppSettings.defaultResourceSpec.sagemakerImageArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.kernelGatewayAppSettings.defaultResourceSpec.sagemakerImageArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.kernelGatewayAppSettings.defaultResourceSpec.sagemakerImageVersionAlias, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: defaultUserSettings.kernelGatewayAppSettings.defaultResourceSpec.sagemakerImageVersionArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.kernelGatewayAppSettings.defaultResourceSpec.sagemakerImageVersionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.kernelGatewayAppSettings.lifecycleConfigArns, items: {max: 30}, witness: cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.kernelGatewayAppSettings.lifecycleConfigArns, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.kernelGatewayAppSettings.lifecycleConfigArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.rSessionAppSettings, items: {max: 1}, from: schema}
  - {path: defaultUserSettings.rSessionAppSettings.customImage, items: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: defaultUserSettings.rSessionAppSettings.customImage.appImageConfigName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.rSessionAppSettings.customImage.appImageConfigName, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultUserSettings.rSessionAppSettings.customImage.imageName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.rSessionAppSettings.customImage.imageName, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultUserSettings.rSessionAppSettings.customImage.imageVersionNumber, wholeNumber: true, from: validator}
  - {path: defaultUserSettings.rSessionAppSettings.defaultResourceSpec, items: {max: 1}, from: schema}
  - {path: defaultUserSettings.rSessionAppSettings.defaultResourceSpec.instanceType, allowed: [ml.c5.12xlarge, ml.c5.18xlarge, ml.c5.24xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.large, ml.c5.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6id.12xlarge, ml.c6id.16xlarge, ml.c6id.24xlarge, ml.c6id.2xlarge, ml.c6id.32xlarge, ml.c6id.4xlarge, ml.c6id.8xlarge, ml.c6id.large, ml.c6id.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.geospatial.interactive, ml.m5.12xlarge, ml.m5.16xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.8xlarge, ml.m5.large, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.16xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.8xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m6id.12xlarge, ml.m6id.16xlarge, ml.m6id.24xlarge, ml.m6id.2xlarge, ml.m6id.32xlarge, ml.m6id.4xlarge, ml.m6id.8xlarge, ml.m6id.large, ml.m6id.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r6id.12xlarge, ml.r6id.16xlarge, ml.r6id.24xlarge, ml.r6id.2xlarge, ml.r6id.32xlarge, ml.r6id.4xlarge, ml.r6id.8xlarge, ml.r6id.large, ml.r6id.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.micro, ml.t3.small, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, system], mayBeEmpty: false, from: validator}
  - {path: defaultUserSettings.rSessionAppSettings.defaultResourceSpec.lifecycleConfigArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.rSessionAppSettings.defaultResourceSpec.lifecycleConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.rSessionAppSettings.defaultResourceSpec.sagemakerImageArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.rSessionAppSettings.defaultResourceSpec.sagemakerImageArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.rSessionAppSettings.defaultResourceSpec.sagemakerImageVersionAlias, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: defaultUserSettings.rSessionAppSettings.defaultResourceSpec.sagemakerImageVersionArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.rSessionAppSettings.defaultResourceSpec.sagemakerImageVersionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.rStudioServerProAppSettings, items: {max: 1}, from: schema}
  - {path: defaultUserSettings.rStudioServerProAppSettings.accessStatus, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: defaultUserSettings.rStudioServerProAppSettings.userGroup, allowed: [R_STUDIO_ADMIN, R_STUDIO_USER], mayBeEmpty: false, from: validator}
  - {path: defaultUserSettings.securityGroups, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultUserSettings.securityGroups, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.sharingSettings, items: {max: 1}, from: schema}
  - {path: defaultUserSettings.sharingSettings.notebookOutputOption, allowed: [Allowed, Disabled], mayBeEmpty: false, from: validator}
  - {path: defaultUserSettings.sharingSettings.s3KmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.sharingSettings.s3OutputPath, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.spaceStorageSettings, items: {max: 1}, from: schema}
  - {path: defaultUserSettings.spaceStorageSettings.defaultEbsStorageSettings, items: {max: 1}, from: schema}
  - {path: defaultUserSettings.spaceStorageSettings.defaultEbsStorageSettings.defaultEbsVolumeSizeInGb, range: {min: 5, max: 16384}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.spaceStorageSettings.defaultEbsStorageSettings.defaultEbsVolumeSizeInGb, required: true, doubt: zero-value, from: schema}
  - {path: defaultUserSettings.spaceStorageSettings.defaultEbsStorageSettings.defaultEbsVolumeSizeInGb, wholeNumber: true, from: validator}
  - {path: defaultUserSettings.spaceStorageSettings.defaultEbsStorageSettings.maximumEbsVolumeSizeInGb, range: {min: 5, max: 16384}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.spaceStorageSettings.defaultEbsStorageSettings.maximumEbsVolumeSizeInGb, required: true, doubt: zero-value, from: schema}
  - {path: defaultUserSettings.spaceStorageSettings.defaultEbsStorageSettings.maximumEbsVolumeSizeInGb, wholeNumber: true, from: validator}
  - {path: defaultUserSettings.studioWebPortal, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: defaultUserSettings.studioWebPortalSettings, items: {max: 1}, from: schema}
  - {path: defaultUserSettings.studioWebPortalSettings.hiddenAppTypes, allowed: [Canvas, CodeEditor, DetailedProfiler, JupyterLab, JupyterServer, KernelGateway, RSessionGateway, RStudioServerPro, TensorBoard], from: validator}
  - {path: defaultUserSettings.studioWebPortalSettings.hiddenInstanceTypes, allowed: [ml.c5.12xlarge, ml.c5.18xlarge, ml.c5.24xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.large, ml.c5.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6id.12xlarge, ml.c6id.16xlarge, ml.c6id.24xlarge, ml.c6id.2xlarge, ml.c6id.32xlarge, ml.c6id.4xlarge, ml.c6id.8xlarge, ml.c6id.large, ml.c6id.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.geospatial.interactive, ml.m5.12xlarge, ml.m5.16xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.8xlarge, ml.m5.large, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.16xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.8xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m6id.12xlarge, ml.m6id.16xlarge, ml.m6id.24xlarge, ml.m6id.2xlarge, ml.m6id.32xlarge, ml.m6id.4xlarge, ml.m6id.8xlarge, ml.m6id.large, ml.m6id.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r6id.12xlarge, ml.r6id.16xlarge, ml.r6id.24xlarge, ml.r6id.2xlarge, ml.r6id.32xlarge, ml.r6id.4xlarge, ml.r6id.8xlarge, ml.r6id.large, ml.r6id.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.micro, ml.t3.small, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, system], from: validator}
  - {path: defaultUserSettings.studioWebPortalSettings.hiddenMlTools, allowed: [AutoMl, Comet, DataWrangler, Datasets, DeepchecksLLMEvaluation, EmrClusters, Endpoints, Evaluators, Experiments, FeatureStore, Fiddler, HyperPodClusters, InferenceOptimization, InferenceRecommender, JumpStart, LakeraGuard, ModelEvaluation, Models, PerformanceEvaluation, Pipelines, Projects, RunningInstances, Training], from: validator}
  - {path: defaultUserSettings.tensorBoardAppSettings, items: {max: 1}, from: schema}
  - {path: defaultUserSettings.tensorBoardAppSettings.defaultResourceSpec, items: {max: 1}, from: schema}
  - {path: defaultUserSettings.tensorBoardAppSettings.defaultResourceSpec.instanceType, allowed: [ml.c5.12xlarge, ml.c5.18xlarge, ml.c5.24xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.large, ml.c5.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6id.12xlarge, ml.c6id.16xlarge, ml.c6id.24xlarge, ml.c6id.2xlarge, ml.c6id.32xlarge, ml.c6id.4xlarge, ml.c6id.8xlarge, ml.c6id.large, ml.c6id.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.geospatial.interactive, ml.m5.12xlarge, ml.m5.16xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.8xlarge, ml.m5.large, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.16xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.8xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m6id.12xlarge, ml.m6id.16xlarge, ml.m6id.24xlarge, ml.m6id.2xlarge, ml.m6id.32xlarge, ml.m6id.4xlarge, ml.m6id.8xlarge, ml.m6id.large, ml.m6id.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r6id.12xlarge, ml.r6id.16xlarge, ml.r6id.24xlarge, ml.r6id.2xlarge, ml.r6id.32xlarge, ml.r6id.4xlarge, ml.r6id.8xlarge, ml.r6id.large, ml.r6id.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.micro, ml.t3.small, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, system], mayBeEmpty: false, from: validator}
  - {path: defaultUserSettings.tensorBoardAppSettings.defaultResourceSpec.lifecycleConfigArn, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: defaultUserSettings.tensorBoardAppSettings.defaultResourceSpec.lifecycleConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.tensorBoardAppSettings.defaultResourceSpec.sagemakerImageArn, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: defaultUserSettings.tensorBoardAppSettings.defaultResourceSpec.sagemakerImageArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.tensorBoardAppSettings.defaultResourceSpec.sagemakerImageVersionAlias, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: defaultUserSettings.tensorBoardAppSettings.defaultResourceSpec.sagemakerImageVersionArn, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: defaultUserSettings.tensorBoardAppSettings.defaultResourceSpec.sagemakerImageVersionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: domainName, immutable: true, compare: exact, from: code}
  - {path: domainName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: domainName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: domainName, required: true, from: schema}
  - {path: domainSettings, items: {max: 1}, from: schema}
  - {path: domainSettings.dockerSettings, items: {max: 1}, from: schema}
  - {path: domainSettings.dockerSettings.enableDockerAccess, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: domainSettings.dockerSettings.vpcOnlyTrustedAccounts, items: {max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: domainSettings.dockerSettings.vpcOnlyTrustedAccounts, length: {min: 12, max: 12}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: domainSettings.dockerSettings.vpcOnlyTrustedAccounts, pattern: '^\d{12}$', from: validator}
  - {path: domainSettings.executionRoleIdentityConfig, allowed: [DISABLED, USER_PROFILE_NAME], mayBeEmpty: false, from: validator}
  - {path: domainSettings.rStudioServerProDomainSettings, items: {max: 1}, from: schema}
  - {path: domainSettings.rStudioServerProDomainSettings.defaultResourceSpec, items: {max: 1}, from: schema}
  - {path: domainSettings.rStudioServerProDomainSettings.defaultResourceSpec.instanceType, allowed: [ml.c5.12xlarge, ml.c5.18xlarge, ml.c5.24xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.large, ml.c5.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6id.12xlarge, ml.c6id.16xlarge, ml.c6id.24xlarge, ml.c6id.2xlarge, ml.c6id.32xlarge, ml.c6id.4xlarge, ml.c6id.8xlarge, ml.c6id.large, ml.c6id.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.geospatial.interactive, ml.m5.12xlarge, ml.m5.16xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.8xlarge, ml.m5.large, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.16xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.8xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m6id.12xlarge, ml.m6id.16xlarge, ml.m6id.24xlarge, ml.m6id.2xlarge, ml.m6id.32xlarge, ml.m6id.4xlarge, ml.m6id.8xlarge, ml.m6id.large, ml.m6id.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r6id.12xlarge, ml.r6id.16xlarge, ml.r6id.24xlarge, ml.r6id.2xlarge, ml.r6id.32xlarge, ml.r6id.4xlarge, ml.r6id.8xlarge, ml.r6id.large, ml.r6id.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.micro, ml.t3.small, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, system], mayBeEmpty: false, from: validator}
  - {path: domainSettings.rStudioServerProDomainSettings.defaultResourceSpec.lifecycleConfigArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: domainSettings.rStudioServerProDomainSettings.defaultResourceSpec.lifecycleConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: domainSettings.rStudioServerProDomainSettings.defaultResourceSpec.sagemakerImageArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: domainSettings.rStudioServerProDomainSettings.defaultResourceSpec.sagemakerImageArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: domainSettings.rStudioServerProDomainSettings.defaultResourceSpec.sagemakerImageVersionAlias, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: domainSettings.rStudioServerProDomainSettings.defaultResourceSpec.sagemakerImageVersionArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: domainSettings.rStudioServerProDomainSettings.defaultResourceSpec.sagemakerImageVersionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: domainSettings.rStudioServerProDomainSettings.domainExecutionRoleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: domainSettings.rStudioServerProDomainSettings.domainExecutionRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: domainSettings.rStudioServerProDomainSettings.domainExecutionRoleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: domainSettings.securityGroupIds, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: domainSettings.securityGroupIds, items: {max: 3}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: domainSettings.securityGroupIds, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: domainSettings.trustedIdentityPropagationSettings, items: {max: 1}, from: schema}
  - {path: domainSettings.trustedIdentityPropagationSettings.status, allowed: [DISABLED, ENABLED], from: validator}
  - {path: domainSettings.trustedIdentityPropagationSettings.status, required: true, from: schema}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: retentionPolicy, items: {max: 1}, from: schema}
  - {path: retentionPolicy.homeEfsFileSystem, allowed: [Delete, Retain], mayBeEmpty: false, from: validator}
  - {path: subnetIds, immutable: true, compare: exact, listType: set, from: code}
  - {path: subnetIds, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: subnetIds, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: subnetIds, required: true, mayBeEmpty: true, from: schema}
  - {path: tagPropagation, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: vpcId, immutable: true, compare: exact, from: code}
  - {path: vpcId, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: endpoint.sagemaker.aws.upbound.io}
spec:
  targets:
  - {group: sagemaker.aws.m.upbound.io, kind: Endpoint}
  - {group: sagemaker.aws.upbound.io, kind: Endpoint}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_endpoint
    identifier: name
    client: sdk
    fields: [alarmName, alarms, autoRollbackConfiguration, blueGreenUpdatePolicy, canarySize, deploymentConfig, endpointConfigName, linearStepSize, maximumBatchSize, maximumExecutionTimeoutInSeconds, region, rollbackMaximumBatchSize, rollingUpdatePolicy, tags, terminationWaitInSeconds, trafficRoutingConfiguration, type, value, waitIntervalInSeconds]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 63}, doubt: wider-model, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9-]*$', from: trial}
  - {path: deploymentConfig, exactlyOneOf: [blueGreenUpdatePolicy, rollingUpdatePolicy], from: validator}
  - {path: deploymentConfig, items: {max: 1}, from: schema}
  - {path: deploymentConfig.autoRollbackConfiguration, items: {max: 1}, from: schema}
  - {path: deploymentConfig.autoRollbackConfiguration.alarms, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: deploymentConfig.autoRollbackConfiguration.alarms.alarmName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: deploymentConfig.autoRollbackConfiguration.alarms.alarmName, required: true, mayBeEmpty: true, from: schema}
  - {path: deploymentConfig.blueGreenUpdatePolicy, items: {max: 1}, from: schema}
  - {path: deploymentConfig.blueGreenUpdatePolicy.maximumExecutionTimeoutInSeconds, range: {min: 600, max: 14400}, doubt: wider-model, from: validator}
  - {path: deploymentConfig.blueGreenUpdatePolicy.maximumExecutionTimeoutInSeconds, wholeNumber: true, from: validator}
  - {path: deploymentConfig.blueGreenUpdatePolicy.terminationWaitInSeconds, range: {min: 0, max: 3600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: deploymentConfig.blueGreenUpdatePolicy.terminationWaitInSeconds, wholeNumber: true, from: validator}
  - {path: deploymentConfig.blueGreenUpdatePolicy.trafficRoutingConfiguration, items: {max: 1}, from: schema}
  - {path: deploymentConfig.blueGreenUpdatePolicy.trafficRoutingConfiguration, required: true, from: schema}
  - {path: deploymentConfig.blueGreenUpdatePolicy.trafficRoutingConfiguration.canarySize, items: {max: 1}, from: schema}
  - {path: deploymentConfig.blueGreenUpdatePolicy.trafficRoutingConfiguration.canarySize.type, allowed: [CAPACITY_PERCENT, INSTANCE_COUNT], from: validator}
  - {path: deploymentConfig.blueGreenUpdatePolicy.trafficRoutingConfiguration.canarySize.type, required: true, from: schema}
  - {path: deploymentConfig.blueGreenUpdatePolicy.trafficRoutingConfiguration.canarySize.value, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: deploymentConfig.blueGreenUpdatePolicy.trafficRoutingConfiguration.canarySize.value, required: true, from: schema}
  - {path: deploymentConfig.blueGreenUpdatePolicy.trafficRoutingConfiguration.canarySize.value, wholeNumber: true, from: validator}
  - {path: deploymentConfig.blueGreenUpdatePolicy.trafficRoutingConfiguration.linearStepSize, items: {max: 1}, from: schema}
  - {path: deploymentConfig.blueGreenUpdatePolicy.trafficRoutingConfiguration.linearStepSize.type, allowed: [CAPACITY_PERCENT, INSTANCE_COUNT], from: validator}
  - {path: deploymentConfig.blueGreenUpdatePolicy.trafficRoutingConfiguration.linearStepSize.type, required: true, from: schema}
  - {path: deploymentConfig.blueGreenUpdatePolicy.trafficRoutingConfiguration.linearStepSize.value, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: deploymentConfig.blueGreenUpdatePolicy.trafficRoutingConfiguration.linearStepSize.value, required: true, from: schema}
  - {path: deploymentConfig.blueGreenUpdatePolicy.trafficRoutingConfiguration.linearStepSize.value, wholeNumber: true, from: validator}
  - {path: deploymentConfig.blueGreenUpdatePolicy.trafficRoutingConfiguration.type, allowed: [ALL_AT_ONCE, CANARY, LINEAR], from: validator}
  - {path: deploymentConfig.blueGreenUpdatePolicy.trafficRoutingConfiguration.type, required: true, from: schema}
  - {path: deploymentConfig.blueGreenUpdatePolicy.trafficRoutingConfiguration.waitIntervalInSeconds, range: {min: 0, max: 3600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: deploymentConfig.blueGreenUpdatePolicy.trafficRoutingConfiguration.waitIntervalInSeconds, required: true, doubt: zero-value, from: schema}
  - {path: deploymentConfig.blueGreenUpdatePolicy.trafficRoutingConfiguration.waitIntervalInSeconds, wholeNumber: true, from: validator}
  - {path: deploymentConfig.rollingUpdatePolicy, items: {max: 1}, from: schema}
  - {path: deploymentConfig.rollingUpdatePolicy.maximumBatchSize, items: {max: 1}, from: schema}
  - {path: deploymentConfig.rollingUpdatePolicy.maximumBatchSize, required: true, from: schema}
  - {path: deploymentConfig.rollingUpdatePolicy.maximumBatchSize.type, allowed: [CAPACITY_PERCENT, INSTANCE_COUNT], from: validator}
  - {path: deploymentConfig.rollingUpdatePolicy.maximumBatchSize.type, required: true, from: schema}
  - {path: deploymentConfig.rollingUpdatePolicy.maximumBatchSize.value, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: deploymentConfig.rollingUpdatePolicy.maximumBatchSize.value, required: true, from: schema}
  - {path: deploymentConfig.rollingUpdatePolicy.maximumBatchSize.value, wholeNumber: true, from: validator}
  - {path: deploymentConfig.rollingUpdatePolicy.maximumExecutionTimeoutInSeconds, range: {min: 600, max: 14400}, doubt: wider-model, from: validator}
  - {path: deploymentConfig.rollingUpdatePolicy.maximumExecutionTimeoutInSeconds, wholeNumber: true, from: validator}
  - {path: deploymentConfig.rollingUpdatePolicy.rollbackMaximumBatchSize, items: {max: 1}, from: schema}
  - {path: deploymentConfig.rollingUpdatePolicy.rollbackMaximumBatchSize.type, allowed: [CAPACITY_PERCENT, INSTANCE_COUNT], from: validator}
  - {path: deploymentConfig.rollingUpdatePolicy.rollbackMaximumBatchSize.type, required: true, from: schema}
  - {path: deploymentConfig.rollingUpdatePolicy.rollbackMaximumBatchSize.value, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: deploymentConfig.rollingUpdatePolicy.rollbackMaximumBatchSize.value, required: true, from: schema}
  - {path: deploymentConfig.rollingUpdatePolicy.rollbackMaximumBatchSize.value, wholeNumber: true, from: validator}
  - {path: deploymentConfig.rollingUpdatePolicy.waitIntervalInSeconds, range: {min: 0, max: 3600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: deploymentConfig.rollingUpdatePolicy.waitIntervalInSeconds, required: true, doubt: zero-value, from: schema}
  - {path: deploymentConfig.rollingUpdatePolicy.waitIntervalInSeconds, wholeNumber: true, from: validator}
  - {path: endpointConfigName, length: {max: 63}, doubt: wider-model, from: validator}
  - {path: endpointConfigName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9-]*$', from: trial}
  - {path: endpointConfigName, required: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: endpointconfiguration.sagemaker.aws.upbound.io}
spec:
  targets:
  - {group: sagemaker.aws.m.upbound.io, kind: EndpointConfiguration}
  - {group: sagemaker.aws.upbound.io, kind: EndpointConfiguration}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_endpoint_configuration
    identifier: name
    client: sdk
    fields: [acceleratorType, asyncInferenceConfig, capacityReservationConfig, capacityReservationPreference, captureContentTypeHeader, captureMode, captureOptions, clientConfig, containerStartupHealthCheckTimeoutInSeconds, coreDumpConfig, csvContentTypes, dataCaptureConfig, destinationS3Uri, enableCapture, enableSsmAccess, errorTopic, executionRoleArn, includeInferenceResponseIn, inferenceAmiVersion, initialInstanceCount, initialSamplingPercentage, initialVariantWeight, instanceType, jsonContentTypes, kmsKeyArn, kmsKeyId, managedInstanceScaling, maxConcurrency, maxConcurrentInvocationsPerInstance, maxInstanceCount, memorySizeInMb, minInstanceCount, mlReservationArn, modelDataDownloadTimeoutInSeconds, modelName, notificationConfig, outputConfig, productionVariants, provisionedConcurrency, region, routingConfig, routingStrategy, s3FailurePath, s3OutputPath, serverlessConfig, shadowProductionVariants, status, successTopic, tags, variantName, volumeSizeInGb]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9-]*$', from: trial}
  - {path: asyncInferenceConfig, immutable: true, compare: exact, from: code}
  - {path: asyncInferenceConfig, items: {max: 1}, from: schema}
  - {path: asyncInferenceConfig.clientConfig, items: {max: 1}, from: schema}
  - {path: asyncInferenceConfig.clientConfig.maxConcurrentInvocationsPerInstance, range: {min: 1, max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: asyncInferenceConfig.clientConfig.maxConcurrentInvocationsPerInstance, wholeNumber: true, from: validator}
  - {path: asyncInferenceConfig.outputConfig, items: {max: 1}, from: schema}
  - {path: asyncInferenceConfig.outputConfig, required: true, from: schema}
  - {path: asyncInferenceConfig.outputConfig.kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: asyncInferenceConfig.outputConfig.kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: asyncInferenceConfig.outputConfig.notificationConfig, items: {max: 1}, from: schema}
  - {path: asyncInferenceConfig.outputConfig.notificationConfig.errorTopic, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: asyncInferenceConfig.outputConfig.notificationConfig.errorTopic, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: asyncInferenceConfig.outputConfig.notificationConfig.includeInferenceResponseIn, allowed: [ERROR_NOTIFICATION_TOPIC, SUCCESS_NOTIFICATION_TOPIC], from: validator}
  - {path: asyncInferenceConfig.outputConfig.notificationConfig.includeInferenceResponseIn, items: {max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: asyncInferenceConfig.outputConfig.notificationConfig.successTopic, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: asyncInferenceConfig.outputConfig.notificationConfig.successTopic, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: asyncInferenceConfig.outputConfig.s3FailurePath, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: asyncInferenceConfig.outputConfig.s3FailurePath, pattern: '^(https|s3)://([^/])/?(.*)$', mayBeEmpty: false, from: validator}
  - {path: asyncInferenceConfig.outputConfig.s3OutputPath, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: asyncInferenceConfig.outputConfig.s3OutputPath, pattern: '^(https|s3)://([^/])/?(.*)$', from: validator}
  - {path: asyncInferenceConfig.outputConfig.s3OutputPath, required: true, from: schema}
  - {path: dataCaptureConfig, immutable: true, compare: exact, from: code}
  - {path: dataCaptureConfig, items: {max: 1}, from: schema}
  - {path: dataCaptureConfig.captureContentTypeHeader, items: {max: 1}, from: schema}
  - {path: dataCaptureConfig.captureContentTypeHeader.csvContentTypes, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataCaptureConfig.captureContentTypeHeader.csvContentTypes, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataCaptureConfig.captureContentTypeHeader.csvContentTypes, pattern: '^[0-9A-Za-z](-*[0-9A-Za-z])*\/[0-9A-Za-z](-*[0-9A-Za-z.])*', from: validator}
  - {path: dataCaptureConfig.captureContentTypeHeader.jsonContentTypes, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataCaptureConfig.captureContentTypeHeader.jsonContentTypes, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataCaptureConfig.captureContentTypeHeader.jsonContentTypes, pattern: '^[0-9A-Za-z](-*[0-9A-Za-z])*\/[0-9A-Za-z](-*[0-9A-Za-z.])*', from: validator}
  - {path: dataCaptureConfig.captureOptions, items: {max: 2}, doubt: wider-model, from: schema}
  - {path: dataCaptureConfig.captureOptions, required: true, from: schema}
  - {path: dataCaptureConfig.captureOptions.captureMode, allowed: [Input, InputAndOutput, Output], from: validator}
  - {path: dataCaptureConfig.captureOptions.captureMode, required: true, from: schema}
  - {path: dataCaptureConfig.destinationS3Uri, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataCaptureConfig.destinationS3Uri, pattern: '^(https|s3)://([^/])/?(.*)$', from: validator}
  - {path: dataCaptureConfig.destinationS3Uri, required: true, from: schema}
  - {path: dataCaptureConfig.initialSamplingPercentage, range: {min: 0, max: 100}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataCaptureConfig.initialSamplingPercentage, required: true, doubt: zero-value, from: schema}
  - {path: dataCaptureConfig.initialSamplingPercentage, wholeNumber: true, from: validator}
  - {path: dataCaptureConfig.kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: dataCaptureConfig.kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: executionRoleArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: executionRoleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: executionRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kmsKeyArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: productionVariants, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: productionVariants, required: true, from: schema}
  - {path: productionVariants.acceleratorType, allowed: [ml.eia1.large, ml.eia1.medium, ml.eia1.xlarge, ml.eia2.large, ml.eia2.medium, ml.eia2.xlarge], mayBeEmpty: false, from: validator}
  - {path: productionVariants.containerStartupHealthCheckTimeoutInSeconds, range: {min: 60, max: 3600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: productionVariants.containerStartupHealthCheckTimeoutInSeconds, wholeNumber: true, from: validator}
  - {path: productionVariants.coreDumpConfig, items: {max: 1}, from: schema}
  - {path: productionVariants.coreDumpConfig.destinationS3Uri, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: productionVariants.coreDumpConfig.destinationS3Uri, pattern: '^(https|s3)://([^/])/?(.*)$', from: validator}
  - {path: productionVariants.coreDumpConfig.destinationS3Uri, required: true, from: schema}
  - {path: productionVariants.coreDumpConfig.kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: productionVariants.coreDumpConfig.kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: productionVariants.inferenceAmiVersion, allowed: [al2-ami-sagemaker-inference-gpu-2, al2-ami-sagemaker-inference-gpu-2-1, al2-ami-sagemaker-inference-gpu-3-1, al2-ami-sagemaker-inference-neuron-2, al2023-ami-sagemaker-inference-gpu-4-1], mayBeEmpty: false, from: validator}
  - {path: productionVariants.initialInstanceCount, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: productionVariants.initialInstanceCount, wholeNumber: true, from: validator}
  - {path: productionVariants.initialVariantWeight, range: {min: 0}, from: validator}
  - {path: productionVariants.instanceType, allowed: [ml.c4.2xlarge, ml.c4.4xlarge, ml.c4.8xlarge, ml.c4.large, ml.c4.xlarge, ml.c5.18xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.large, ml.c5.xlarge, ml.c5d.18xlarge, ml.c5d.2xlarge, ml.c5d.4xlarge, ml.c5d.9xlarge, ml.c5d.large, ml.c5d.xlarge, ml.c6g.12xlarge, ml.c6g.16xlarge, ml.c6g.2xlarge, ml.c6g.4xlarge, ml.c6g.8xlarge, ml.c6g.large, ml.c6g.xlarge, ml.c6gd.12xlarge, ml.c6gd.16xlarge, ml.c6gd.2xlarge, ml.c6gd.4xlarge, ml.c6gd.8xlarge, ml.c6gd.large, ml.c6gd.xlarge, ml.c6gn.12xlarge, ml.c6gn.16xlarge, ml.c6gn.2xlarge, ml.c6gn.4xlarge, ml.c6gn.8xlarge, ml.c6gn.large, ml.c6gn.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6in.12xlarge, ml.c6in.16xlarge, ml.c6in.24xlarge, ml.c6in.2xlarge, ml.c6in.32xlarge, ml.c6in.4xlarge, ml.c6in.8xlarge, ml.c6in.large, ml.c6in.xlarge, ml.c7g.12xlarge, ml.c7g.16xlarge, ml.c7g.2xlarge, ml.c7g.4xlarge, ml.c7g.8xlarge, ml.c7g.large, ml.c7g.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.c8g.12xlarge, ml.c8g.16xlarge, ml.c8g.24xlarge, ml.c8g.2xlarge, ml.c8g.48xlarge, ml.c8g.4xlarge, ml.c8g.8xlarge, ml.c8g.large, ml.c8g.medium, ml.c8g.xlarge, ml.dl1.24xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.g7e.12xlarge, ml.g7e.24xlarge, ml.g7e.2xlarge, ml.g7e.48xlarge, ml.g7e.4xlarge, ml.g7e.8xlarge, ml.inf1.24xlarge, ml.inf1.2xlarge, ml.inf1.6xlarge, ml.inf1.xlarge, ml.inf2.24xlarge, ml.inf2.48xlarge, ml.inf2.8xlarge, ml.inf2.xlarge, ml.m4.10xlarge, ml.m4.16xlarge, ml.m4.2xlarge, ml.m4.4xlarge, ml.m4.xlarge, ml.m5.12xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.large, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6g.12xlarge, ml.m6g.16xlarge, ml.m6g.2xlarge, ml.m6g.4xlarge, ml.m6g.8xlarge, ml.m6g.large, ml.m6g.xlarge, ml.m6gd.12xlarge, ml.m6gd.16xlarge, ml.m6gd.2xlarge, ml.m6gd.4xlarge, ml.m6gd.8xlarge, ml.m6gd.large, ml.m6gd.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.m8g.12xlarge, ml.m8g.16xlarge, ml.m8g.24xlarge, ml.m8g.2xlarge, ml.m8g.48xlarge, ml.m8g.4xlarge, ml.m8g.8xlarge, ml.m8g.large, ml.m8g.medium, ml.m8g.xlarge, ml.p2.16xlarge, ml.p2.8xlarge, ml.p2.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5e.48xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.p6-b300.48xlarge, ml.p6e-gb200.36xlarge, ml.r5.12xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.large, ml.r5.xlarge, ml.r5d.12xlarge, ml.r5d.24xlarge, ml.r5d.2xlarge, ml.r5d.4xlarge, ml.r5d.large, ml.r5d.xlarge, ml.r6g.12xlarge, ml.r6g.16xlarge, ml.r6g.2xlarge, ml.r6g.4xlarge, ml.r6g.8xlarge, ml.r6g.large, ml.r6g.xlarge, ml.r6gd.12xlarge, ml.r6gd.16xlarge, ml.r6gd.2xlarge, ml.r6gd.4xlarge, ml.r6gd.8xlarge, ml.r6gd.large, ml.r6gd.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r7gd.12xlarge, ml.r7gd.16xlarge, ml.r7gd.2xlarge, ml.r7gd.4xlarge, ml.r7gd.8xlarge, ml.r7gd.large, ml.r7gd.medium, ml.r7gd.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.r8g.12xlarge, ml.r8g.16xlarge, ml.r8g.24xlarge, ml.r8g.2xlarge, ml.r8g.48xlarge, ml.r8g.4xlarge, ml.r8g.8xlarge, ml.r8g.large, ml.r8g.medium, ml.r8g.xlarge, ml.t2.2xlarge, ml.t2.large, ml.t2.medium, ml.t2.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, ml.trn2.48xlarge], mayBeEmpty: false, from: validator}
  - {path: productionVariants.managedInstanceScaling, items: {max: 1}, from: schema}
  - {path: productionVariants.managedInstanceScaling.maxInstanceCount, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: productionVariants.managedInstanceScaling.maxInstanceCount, wholeNumber: true, from: validator}
  - {path: productionVariants.managedInstanceScaling.minInstanceCount, range: {min: 0}, from: validator}
  - {path: productionVariants.managedInstanceScaling.minInstanceCount, wholeNumber: true, from: validator}
  - {path: productionVariants.managedInstanceScaling.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: productionVariants.modelDataDownloadTimeoutInSeconds, range: {min: 60, max: 3600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: productionVariants.modelDataDownloadTimeoutInSeconds, wholeNumber: true, from: validator}
  - {path: productionVariants.modelName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: productionVariants.routingConfig.routingStrategy, allowed: [LEAST_OUTSTANDING_REQUESTS, RANDOM], from: validator}
  - {path: productionVariants.routingConfig.routingStrategy, required: true, from: schema}
  - {path: productionVariants.serverlessConfig, items: {max: 1}, from: schema}
  - {path: productionVariants.serverlessConfig.maxConcurrency, range: {min: 1, max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: productionVariants.serverlessConfig.maxConcurrency, required: true, from: schema}
  - {path: productionVariants.serverlessConfig.maxConcurrency, wholeNumber: true, from: validator}
  - {path: productionVariants.serverlessConfig.memorySizeInMb, allowed: [1024, 2048, 3072, 4096, 5120, 6144], from: validator}
  - {path: productionVariants.serverlessConfig.memorySizeInMb, required: true, from: schema}
  - {path: productionVariants.serverlessConfig.memorySizeInMb, wholeNumber: true, from: validator}
  - {path: productionVariants.serverlessConfig.provisionedConcurrency, range: {min: 1, max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: productionVariants.serverlessConfig.provisionedConcurrency, wholeNumber: true, from: validator}
  - {path: productionVariants.variantName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: productionVariants.volumeSizeInGb, range: {min: 1, max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: productionVariants.volumeSizeInGb, wholeNumber: true, from: validator}
  - {path: shadowProductionVariants, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: shadowProductionVariants.acceleratorType, allowed: [ml.eia1.large, ml.eia1.medium, ml.eia1.xlarge, ml.eia2.large, ml.eia2.medium, ml.eia2.xlarge], mayBeEmpty: false, from: validator}
  - {path: shadowProductionVariants.containerStartupHealthCheckTimeoutInSeconds, range: {min: 60, max: 3600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: shadowProductionVariants.containerStartupHealthCheckTimeoutInSeconds, wholeNumber: true, from: validator}
  - {path: shadowProductionVariants.coreDumpConfig, items: {max: 1}, from: schema}
  - {path: shadowProductionVariants.coreDumpConfig.destinationS3Uri, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: shadowProductionVariants.coreDumpConfig.destinationS3Uri, pattern: '^(https|s3)://([^/])/?(.*)$', from: validator}
  - {path: shadowProductionVariants.coreDumpConfig.destinationS3Uri, required: true, from: schema}
  - {path: shadowProductionVariants.coreDumpConfig.kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: shadowProductionVariants.coreDumpConfig.kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: shadowProductionVariants.coreDumpConfig.kmsKeyId, required: true, mayBeEmpty: true, from: schema}
  - {path: shadowProductionVariants.inferenceAmiVersion, allowed: [al2-ami-sagemaker-inference-gpu-2, al2-ami-sagemaker-inference-gpu-2-1, al2-ami-sagemaker-inference-gpu-3-1, al2-ami-sagemaker-inference-neuron-2, al2023-ami-sagemaker-inference-gpu-4-1], mayBeEmpty: false, from: validator}
  - {path: shadowProductionVariants.initialInstanceCount, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: shadowProductionVariants.initialInstanceCount, wholeNumber: true, from: validator}
  - {path: shadowProductionVariants.initialVariantWeight, range: {min: 0}, from: validator}
  - {path: shadowProductionVariants.instanceType, allowed: [ml.c4.2xlarge, ml.c4.4xlarge, ml.c4.8xlarge, ml.c4.large, ml.c4.xlarge, ml.c5.18xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.large, ml.c5.xlarge, ml.c5d.18xlarge, ml.c5d.2xlarge, ml.c5d.4xlarge, ml.c5d.9xlarge, ml.c5d.large, ml.c5d.xlarge, ml.c6g.12xlarge, ml.c6g.16xlarge, ml.c6g.2xlarge, ml.c6g.4xlarge, ml.c6g.8xlarge, ml.c6g.large, ml.c6g.xlarge, ml.c6gd.12xlarge, ml.c6gd.16xlarge, ml.c6gd.2xlarge, ml.c6gd.4xlarge, ml.c6gd.8xlarge, ml.c6gd.large, ml.c6gd.xlarge, ml.c6gn.12xlarge, ml.c6gn.16xlarge, ml.c6gn.2xlarge, ml.c6gn.4xlarge, ml.c6gn.8xlarge, ml.c6gn.large, ml.c6gn.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6in.12xlarge, ml.c6in.16xlarge, ml.c6in.24xlarge, ml.c6in.2xlarge, ml.c6in.32xlarge, ml.c6in.4xlarge, ml.c6in.8xlarge, ml.c6in.large, ml.c6in.xlarge, ml.c7g.12xlarge, ml.c7g.16xlarge, ml.c7g.2xlarge, ml.c7g.4xlarge, ml.c7g.8xlarge, ml.c7g.large, ml.c7g.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.c8g.12xlarge, ml.c8g.16xlarge, ml.c8g.24xlarge, ml.c8g.2xlarge, ml.c8g.48xlarge, ml.c8g.4xlarge, ml.c8g.8xlarge, ml.c8g.large, ml.c8g.medium, ml.c8g.xlarge, ml.dl1.24xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.g7e.12xlarge, ml.g7e.24xlarge, ml.g7e.2xlarge, ml.g7e.48xlarge, ml.g7e.4xlarge, ml.g7e.8xlarge, ml.inf1.24xlarge, ml.inf1.2xlarge, ml.inf1.6xlarge, ml.inf1.xlarge, ml.inf2.24xlarge, ml.inf2.48xlarge, ml.inf2.8xlarge, ml.inf2.xlarge, ml.m4.10xlarge, ml.m4.16xlarge, ml.m4.2xlarge, ml.m4.4xlarge, ml.m4.xlarge, ml.m5.12xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.large, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6g.12xlarge, ml.m6g.16xlarge, ml.m6g.2xlarge, ml.m6g.4xlarge, ml.m6g.8xlarge, ml.m6g.large, ml.m6g.xlarge, ml.m6gd.12xlarge, ml.m6gd.16xlarge, ml.m6gd.2xlarge, ml.m6gd.4xlarge, ml.m6gd.8xlarge, ml.m6gd.large, ml.m6gd.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.m8g.12xlarge, ml.m8g.16xlarge, ml.m8g.24xlarge, ml.m8g.2xlarge, ml.m8g.48xlarge, ml.m8g.4xlarge, ml.m8g.8xlarge, ml.m8g.large, ml.m8g.medium, ml.m8g.xlarge, ml.p2.16xlarge, ml.p2.8xlarge, ml.p2.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5e.48xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.p6-b300.48xlarge, ml.p6e-gb200.36xlarge, ml.r5.12xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.large, ml.r5.xlarge, ml.r5d.12xlarge, ml.r5d.24xlarge, ml.r5d.2xlarge, ml.r5d.4xlarge, ml.r5d.large, ml.r5d.xlarge, ml.r6g.12xlarge, ml.r6g.16xlarge, ml.r6g.2xlarge, ml.r6g.4xlarge, ml.r6g.8xlarge, ml.r6g.large, ml.r6g.xlarge, ml.r6gd.12xlarge, ml.r6gd.16xlarge, ml.r6gd.2xlarge, ml.r6gd.4xlarge, ml.r6gd.8xlarge, ml.r6gd.large, ml.r6gd.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r7gd.12xlarge, ml.r7gd.16xlarge, ml.r7gd.2xlarge, ml.r7gd.4xlarge, ml.r7gd.8xlarge, ml.r7gd.large, ml.r7gd.medium, ml.r7gd.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.r8g.12xlarge, ml.r8g.16xlarge, ml.r8g.24xlarge, ml.r8g.2xlarge, ml.r8g.48xlarge, ml.r8g.4xlarge, ml.r8g.8xlarge, ml.r8g.large, ml.r8g.medium, ml.r8g.xlarge, ml.t2.2xlarge, ml.t2.large, ml.t2.medium, ml.t2.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, ml.trn2.48xlarge], mayBeEmpty: false, from: validator}
  - {path: shadowProductionVariants.managedInstanceScaling, items: {max: 1}, from: schema}
  - {path: shadowProductionVariants.managedInstanceScaling.maxInstanceCount, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: shadowProductionVariants.managedInstanceScaling.maxInstanceCount, wholeNumber: true, from: validator}
  - {path: shadowProductionVariants.managedInstanceScaling.minInstanceCount, range: {min: 0}, from: validator}
  - {path: shadowProductionVariants.managedInstanceScaling.minInstanceCount, wholeNumber: true, from: validator}
  - {path: shadowProductionVariants.managedInstanceScaling.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: shadowProductionVariants.modelDataDownloadTimeoutInSeconds, range: {min: 60, max: 3600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: shadowProductionVariants.modelDataDownloadTimeoutInSeconds, wholeNumber: true, from: validator}
  - {path: shadowProductionVariants.modelName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: shadowProductionVariants.routingConfig.routingStrategy, allowed: [LEAST_OUTSTANDING_REQUESTS, RANDOM], from: validator}
  - {path: shadowProductionVariants.routingConfig.routingStrategy, required: true, from: schema}
  - {path: shadowProductionVariants.serverlessConfig, items: {max: 1}, from: schema}
  - {path: shadowProductionVariants.serverlessConfig.maxConcurrency, range: {min: 1, max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: shadowProductionVariants.serverlessConfig.maxConcurrency, required: true, from: schema}
  - {path: shadowProductionVariants.serverlessConfig.maxConcurrency, wholeNumber: true, from: validator}
  - {path: shadowProductionVariants.serverlessConfig.memorySizeInMb, allowed: [1024, 2048, 3072, 4096, 5120, 6144], from: validator}
  - {path: shadowProductionVariants.serverlessConfig.memorySizeInMb, required: true, from: schema}
  - {path: shadowProductionVariants.serverlessConfig.memorySizeInMb, wholeNumber: true, from: validator}
  - {path: shadowProductionVariants.serverlessConfig.provisionedConcurrency, range: {min: 1, max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: shadowProductionVariants.serverlessConfig.provisionedConcurrency, wholeNumber: true, from: validator}
  - {path: shadowProductionVariants.variantName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: shadowProductionVariants.volumeSizeInGb, range: {min: 1, max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: shadowProductionVariants.volumeSizeInGb, wholeNumber: true, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: featuregroup.sagemaker.aws.upbound.io}
spec:
  targets:
  - {group: sagemaker.aws.m.upbound.io, kind: FeatureGroup}
  - {group: sagemaker.aws.upbound.io, kind: FeatureGroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_feature_group
    identifier: feature_group_name
    client: sdk
    fields: [catalog, collectionConfig, collectionType, dataCatalogConfig, database, description, dimension, disableGlueTableCreation, enableOnlineStore, eventTimeFeatureName, featureDefinition, featureName, featureType, kmsKeyId, offlineStoreConfig, onlineStoreConfig, provisionedReadCapacityUnits, provisionedWriteCapacityUnits, recordIdentifierFeatureName, region, resolvedOutputS3Uri, roleArn, s3StorageConfig, s3Uri, securityConfig, storageType, tableFormat, tableName, tags, throughputConfig, throughputMode, ttlDuration, unit, value, vectorConfig]
  rules:
  - {atLeastOneOf: [offlineStoreConfig, onlineStoreConfig], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9!"#%&''()+,:;<=>?@\[\\\]\^`{|}~\t\n](?s:.)*$', from: trial}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: eventTimeFeatureName, immutable: true, compare: exact, from: code}
  - {path: eventTimeFeatureName, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: eventTimeFeatureName, pattern: '^[a-zA-Z0-9!"#%&''()+,:;<=>?@\[\\\]\^`{|}~\t\n](?s:.)*$', from: trial}
  - {path: eventTimeFeatureName, required: true, from: schema}
  - {path: featureDefinition, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: featureDefinition, items: {max: 2500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: featureDefinition, required: true, from: schema}
  - {path: featureDefinition.collectionConfig, items: {max: 1}, from: schema}
  - {path: featureDefinition.collectionConfig.vectorConfig, items: {max: 1}, from: schema}
  - {path: featureDefinition.collectionConfig.vectorConfig.dimension, range: {min: 1, max: 8192}, witness: botocore 1.45.8, from: validator}
  - {path: featureDefinition.collectionConfig.vectorConfig.dimension, wholeNumber: true, from: validator}
  - {path: featureDefinition.collectionType, allowed: [List, Set, Vector], mayBeEmpty: false, from: validator}
  - {path: featureDefinition.featureName, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: featureDefinition.featureName, pattern: '^[a-zA-Z0-9!"#%&''()+,:;<=>?@\[\\\]\^`{|}~\t\n](?s:.)*$', from: trial}
  - {path: featureDefinition.featureType, allowed: [Fractional, Integral, String], mayBeEmpty: false, from: validator}
  - {path: offlineStoreConfig, immutable: true, compare: exact, from: code}
  - {path: offlineStoreConfig, items: {max: 1}, from: schema}
  - {path: offlineStoreConfig.dataCatalogConfig, items: {max: 1}, from: schema}
  - {path: offlineStoreConfig.dataCatalogConfig.catalog, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: offlineStoreConfig.dataCatalogConfig.database, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: offlineStoreConfig.dataCatalogConfig.tableName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: offlineStoreConfig.s3StorageConfig, items: {max: 1}, from: schema}
  - {path: offlineStoreConfig.s3StorageConfig, required: true, from: schema}
  - {path: offlineStoreConfig.s3StorageConfig.kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: offlineStoreConfig.s3StorageConfig.kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: offlineStoreConfig.s3StorageConfig.resolvedOutputS3Uri, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: offlineStoreConfig.s3StorageConfig.s3Uri, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: offlineStoreConfig.s3StorageConfig.s3Uri, required: true, mayBeEmpty: true, from: schema}
  - {path: offlineStoreConfig.tableFormat, allowed: [Default, Glue, Iceberg], mayBeEmpty: false, from: validator}
  - {path: onlineStoreConfig, items: {max: 1}, from: schema}
  - {path: onlineStoreConfig.enableOnlineStore, immutable: true, compare: exact, computed: false, from: code}
  - {path: onlineStoreConfig.securityConfig, immutable: true, compare: exact, from: code}
  - {path: onlineStoreConfig.securityConfig, items: {max: 1}, from: schema}
  - {path: onlineStoreConfig.securityConfig.kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: onlineStoreConfig.securityConfig.kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: onlineStoreConfig.storageType, allowed: [InMemory, Standard], mayBeEmpty: false, from: validator}
  - {path: onlineStoreConfig.storageType, immutable: true, compare: exact, computed: false, from: code}
  - {path: onlineStoreConfig.ttlDuration, items: {max: 1}, from: schema}
  - {path: onlineStoreConfig.ttlDuration.unit, allowed: [Days, Hours, Minutes, Seconds, Weeks], mayBeEmpty: false, from: validator}
  - {path: onlineStoreConfig.ttlDuration.value, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: onlineStoreConfig.ttlDuration.value, wholeNumber: true, from: validator}
  - {path: recordIdentifierFeatureName, immutable: true, compare: exact, from: code}
  - {path: recordIdentifierFeatureName, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: recordIdentifierFeatureName, pattern: '^[a-zA-Z0-9!"#%&''()+,:;<=>?@\[\\\]\^`{|}~\t\n](?s:.)*$', from: trial}
  - {path: recordIdentifierFeatureName, required: true, from: schema}
  - {path: roleArn, immutable: true, compare: exact, from: code}
  - {path: roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: throughputConfig, items: {max: 1}, from: schema}
  - {path: throughputConfig.provisionedReadCapacityUnits, range: {min: 0, max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: throughputConfig.provisionedReadCapacityUnits, wholeNumber: true, from: validator}
  - {path: throughputConfig.provisionedWriteCapacityUnits, range: {min: 0, max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: throughputConfig.provisionedWriteCapacityUnits, wholeNumber: true, from: validator}
  - {path: throughputConfig.throughputMode, allowed: [OnDemand, Provisioned], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: image.sagemaker.aws.upbound.io}
spec:
  targets:
  - {group: sagemaker.aws.m.upbound.io, kind: Image}
  - {group: sagemaker.aws.upbound.io, kind: Image}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_image
    identifier: image_name
    client: sdk
    fields: [description, displayName, region, roleArn, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9.-]*[a-zA-Z0-9])?$', from: trial}
  - {path: description, length: {max: 512}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: displayName, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: roleArn, immutable: true, compare: exact, from: code}
  - {path: roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: imageversion.sagemaker.aws.upbound.io}
spec:
  targets:
  - {group: sagemaker.aws.m.upbound.io, kind: ImageVersion}
  - {group: sagemaker.aws.upbound.io, kind: ImageVersion}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_image_version
    client: sdk
    fields: [aliases, baseImage, horovod, imageName, jobType, mlFramework, processor, programmingLang, region, releaseNotes, vendorGuidance]
  rules:
  - {path: aliases, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: baseImage, immutable: true, compare: exact, from: code}
  - {path: baseImage, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: baseImage, required: true, mayBeEmpty: true, from: schema}
  - {path: imageName, immutable: true, compare: exact, from: code}
  - {path: imageName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: imageName, required: true, mayBeEmpty: true, from: schema}
  - {path: jobType, allowed: [INFERENCE, NOTEBOOK_KERNEL, TRAINING], mayBeEmpty: false, from: validator}
  - {path: mlFramework, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: mlFramework, pattern: '^[a-zA-Z]+ ?\d+\.\d+(\.\d+)?$', mayBeEmpty: false, from: validator}
  - {path: processor, allowed: [CPU, GPU], mayBeEmpty: false, from: validator}
  - {path: programmingLang, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: programmingLang, pattern: '^[a-zA-Z]+ ?\d+\.\d+(\.\d+)?$', mayBeEmpty: false, from: validator}
  - {path: releaseNotes, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: vendorGuidance, allowed: [ARCHIVED, NOT_PROVIDED, STABLE, TO_BE_ARCHIVED], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mlflowtrackingserver.sagemaker.aws.upbound.io}
spec:
  targets:
  - {group: sagemaker.aws.m.upbound.io, kind: MlflowTrackingServer}
  - {group: sagemaker.aws.upbound.io, kind: MlflowTrackingServer}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_mlflow_tracking_server
    identifier: tracking_server_name
    client: sdk
    fields: [artifactStoreUri, automaticModelRegistration, mlflowVersion, region, roleArn, tags, trackingServerSize, weeklyMaintenanceWindowStart]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: artifactStoreUri, length: {max: 1024}, doubt: wider-model, from: validator}
  - {path: artifactStoreUri, pattern: '^[^ /]+://', from: validator}
  - {path: artifactStoreUri, required: true, from: schema}
  - {path: mlflowVersion, immutable: true, compare: exact, computed: true, from: code}
  - {path: mlflowVersion, length: {max: 32}, witness: cfn-lint 1.64.0, from: model}
  - {path: roleArn, immutable: true, compare: exact, from: code}
  - {path: roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: trackingServerSize, allowed: [Large, Medium, Small], mayBeEmpty: false, from: validator}
  - {path: weeklyMaintenanceWindowStart, length: {max: 9}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: model.sagemaker.aws.upbound.io}
spec:
  targets:
  - {group: sagemaker.aws.m.upbound.io, kind: Model}
  - {group: sagemaker.aws.upbound.io, kind: Model}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_model
    identifier: name
    client: sdk
    fields: [acceptEula, additionalModelDataSource, channelName, compressionType, container, containerHostname, enableNetworkIsolation, environment, executionRoleArn, image, imageConfig, inferenceExecutionConfig, inferenceSpecificationName, mode, modelAccessConfig, modelCacheSetting, modelDataSource, modelDataUrl, modelPackageName, multiModelConfig, primaryContainer, region, repositoryAccessMode, repositoryAuthConfig, repositoryCredentialsProviderArn, s3DataSource, s3DataType, s3Uri, securityGroupIds, subnets, tags, vpcConfig]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9-]*$', from: trial}
  - {path: container, items: {max: 15}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: container.additionalModelDataSource, items: {max: 5}, witness: botocore 1.45.8, from: model}
  - {path: container.additionalModelDataSource.channelName, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: container.additionalModelDataSource.channelName, required: true, mayBeEmpty: true, from: schema}
  - {path: container.additionalModelDataSource.s3DataSource, required: true, from: schema}
  - {path: container.additionalModelDataSource.s3DataSource.compressionType, allowed: [Gzip, None], from: validator}
  - {path: container.additionalModelDataSource.s3DataSource.compressionType, required: true, from: schema}
  - {path: container.additionalModelDataSource.s3DataSource.modelAccessConfig, items: {max: 1}, from: schema}
  - {path: container.additionalModelDataSource.s3DataSource.modelAccessConfig.acceptEula, required: true, doubt: zero-value, from: schema}
  - {path: container.additionalModelDataSource.s3DataSource.s3DataType, allowed: [S3Object, S3Prefix], from: validator}
  - {path: container.additionalModelDataSource.s3DataSource.s3DataType, required: true, from: schema}
  - {path: container.additionalModelDataSource.s3DataSource.s3Uri, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: container.additionalModelDataSource.s3DataSource.s3Uri, pattern: '^[^ /]+://', from: validator}
  - {path: container.additionalModelDataSource.s3DataSource.s3Uri, required: true, from: schema}
  - {path: container.containerHostname, length: {max: 63}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: container.containerHostname, pattern: '^[a-zA-Z0-9][a-zA-Z0-9-]*$', from: trial}
  - {path: container.environment, entries: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: container.environment, keys: true, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: 'container.environment.*', length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: container.image, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: container.imageConfig, items: {max: 1}, from: schema}
  - {path: container.imageConfig.repositoryAccessMode, allowed: [Platform, Vpc], from: validator}
  - {path: container.imageConfig.repositoryAccessMode, required: true, from: schema}
  - {path: container.imageConfig.repositoryAuthConfig, items: {max: 1}, from: schema}
  - {path: container.imageConfig.repositoryAuthConfig.repositoryCredentialsProviderArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: container.imageConfig.repositoryAuthConfig.repositoryCredentialsProviderArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: container.imageConfig.repositoryAuthConfig.repositoryCredentialsProviderArn, required: true, mayBeEmpty: true, from: schema}
  - {path: container.inferenceSpecificationName, length: {max: 63}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: container.inferenceSpecificationName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9-]*$', from: trial}
  - {path: container.mode, allowed: [MultiModel, SingleModel], mayBeEmpty: false, from: validator}
  - {path: container.modelDataSource, items: {max: 1}, from: schema}
  - {path: container.modelDataSource.s3DataSource, required: true, from: schema}
  - {path: container.modelDataSource.s3DataSource.compressionType, allowed: [Gzip, None], from: validator}
  - {path: container.modelDataSource.s3DataSource.compressionType, required: true, from: schema}
  - {path: container.modelDataSource.s3DataSource.modelAccessConfig, items: {max: 1}, from: schema}
  - {path: container.modelDataSource.s3DataSource.modelAccessConfig.acceptEula, required: true, doubt: zero-value, from: schema}
  - {path: container.modelDataSource.s3DataSource.s3DataType, allowed: [S3Object, S3Prefix], from: validator}
  - {path: container.modelDataSource.s3DataSource.s3DataType, required: true, from: schema}
  - {path: container.modelDataSource.s3DataSource.s3Uri, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: container.modelDataSource.s3DataSource.s3Uri, pattern: '^[^ /]+://', from: validator}
  - {path: container.modelDataSource.s3DataSource.s3Uri, required: true, from: schema}
  - {path: container.modelDataUrl, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: container.modelDataUrl, pattern: '^[^ /]+://', from: validator}
  - {path: container.modelPackageName, length: {max: 176}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: container.modelPackageName, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: container.multiModelConfig, items: {max: 1}, from: schema}
  - {path: container.multiModelConfig.modelCacheSetting, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: enableNetworkIsolation, immutable: true, compare: exact, computed: false, from: code}
  - {path: executionRoleArn, immutable: true, compare: exact, from: code}
  - {path: executionRoleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: executionRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: executionRoleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: inferenceExecutionConfig, items: {max: 1}, from: schema}
  - {path: inferenceExecutionConfig.mode, allowed: [Direct, Serial], from: validator}
  - {path: inferenceExecutionConfig.mode, required: true, from: schema}
  - {path: primaryContainer, items: {max: 1}, from: schema}
  - {path: primaryContainer.additionalModelDataSource, items: {max: 5}, witness: botocore 1.45.8, from: model}
  - {path: primaryContainer.additionalModelDataSource.channelName, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: primaryContainer.additionalModelDataSource.channelName, required: true, mayBeEmpty: true, from: schema}
  - {path: primaryContainer.additionalModelDataSource.s3DataSource, required: true, from: schema}
  - {path: primaryContainer.additionalModelDataSource.s3DataSource.compressionType, allowed: [Gzip, None], from: validator}
  - {path: primaryContainer.additionalModelDataSource.s3DataSource.compressionType, required: true, from: schema}
  - {path: primaryContainer.additionalModelDataSource.s3DataSource.modelAccessConfig, items: {max: 1}, from: schema}
  - {path: primaryContainer.additionalModelDataSource.s3DataSource.modelAccessConfig.acceptEula, required: true, doubt: zero-value, from: schema}
  - {path: primaryContainer.additionalModelDataSource.s3DataSource.s3DataType, allowed: [S3Object, S3Prefix], from: validator}
  - {path: primaryContainer.additionalModelDataSource.s3DataSource.s3DataType, required: true, from: schema}
  - {path: primaryContainer.additionalModelDataSource.s3DataSource.s3Uri, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: primaryContainer.additionalModelDataSource.s3DataSource.s3Uri, pattern: '^[^ /]+://', from: validator}
  - {path: primaryContainer.additionalModelDataSource.s3DataSource.s3Uri, required: true, from: schema}
  - {path: primaryContainer.containerHostname, immutable: true, compare: exact, computed: false, from: code}
  - {path: primaryContainer.containerHostname, length: {max: 63}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: primaryContainer.containerHostname, pattern: '^[a-zA-Z0-9][a-zA-Z0-9-]*$', from: trial}
  - {path: primaryContainer.environment, entries: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: primaryContainer.environment, immutable: true, compare: exact, computed: false, from: code}
  - {path: primaryContainer.environment, keys: true, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: 'primaryContainer.environment.*', length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: primaryContainer.image, immutable: true, compare: exact, computed: false, from: code}
  - {path: primaryContainer.image, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: primaryContainer.imageConfig, items: {max: 1}, from: schema}
  - {path: primaryContainer.imageConfig.repositoryAccessMode, allowed: [Platform, Vpc], from: validator}
  - {path: primaryContainer.imageConfig.repositoryAccessMode, immutable: true, compare: exact, from: code}
  - {path: primaryContainer.imageConfig.repositoryAccessMode, required: true, from: schema}
  - {path: primaryContainer.imageConfig.repositoryAuthConfig, items: {max: 1}, from: schema}
  - {path: primaryContainer.imageConfig.repositoryAuthConfig.repositoryCredentialsProviderArn, immutable: true, compare: exact, from: code}
  - {path: primaryContainer.imageConfig.repositoryAuthConfig.repositoryCredentialsProviderArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: primaryContainer.imageConfig.repositoryAuthConfig.repositoryCredentialsProviderArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: primaryContainer.imageConfig.repositoryAuthConfig.repositoryCredentialsProviderArn, required: true, mayBeEmpty: true, from: schema}
  - {path: primaryContainer.inferenceSpecificationName, immutable: true, compare: exact, computed: false, from: code}
  - {path: primaryContainer.inferenceSpecificationName, length: {max: 63}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: primaryContainer.inferenceSpecificationName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9-]*$', from: trial}
  - {path: primaryContainer.mode, allowed: [MultiModel, SingleModel], mayBeEmpty: false, from: validator}
  - {path: primaryContainer.mode, immutable: true, compare: exact, computed: false, from: code}
  - {path: primaryContainer.modelDataSource, items: {max: 1}, from: schema}
  - {path: primaryContainer.modelDataSource.s3DataSource, required: true, from: schema}
  - {path: primaryContainer.modelDataSource.s3DataSource.compressionType, allowed: [Gzip, None], from: validator}
  - {path: primaryContainer.modelDataSource.s3DataSource.compressionType, required: true, from: schema}
  - {path: primaryContainer.modelDataSource.s3DataSource.modelAccessConfig, items: {max: 1}, from: schema}
  - {path: primaryContainer.modelDataSource.s3DataSource.modelAccessConfig.acceptEula, required: true, doubt: zero-value, from: schema}
  - {path: primaryContainer.modelDataSource.s3DataSource.s3DataType, allowed: [S3Object, S3Prefix], from: validator}
  - {path: primaryContainer.modelDataSource.s3DataSource.s3DataType, required: true, from: schema}
  - {path: primaryContainer.modelDataSource.s3DataSource.s3Uri, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: primaryContainer.modelDataSource.s3DataSource.s3Uri, pattern: '^[^ /]+://', from: validator}
  - {path: primaryContainer.modelDataSource.s3DataSource.s3Uri, required: true, from: schema}
  - {path: primaryContainer.modelDataUrl, immutable: true, compare: exact, computed: false, from: code}
  - {path: primaryContainer.modelDataUrl, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: primaryContainer.modelDataUrl, pattern: '^[^ /]+://', from: validator}
  - {path: primaryContainer.modelPackageName, immutable: true, compare: exact, computed: false, from: code}
  - {path: primaryContainer.modelPackageName, length: {max: 176}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: primaryContainer.modelPackageName, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: primaryContainer.multiModelConfig, immutable: true, compare: exact, from: code}
  - {path: primaryContainer.multiModelConfig, items: {max: 1}, from: schema}
  - {path: primaryContainer.multiModelConfig.modelCacheSetting, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfig, immutable: true, compare: exact, from: code}
  - {path: vpcConfig, items: {max: 1}, from: schema}
  - {path: vpcConfig.securityGroupIds, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: vpcConfig.securityGroupIds, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfig.securityGroupIds, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcConfig.subnets, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: vpcConfig.subnets, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfig.subnets, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: modelpackagegroup.sagemaker.aws.upbound.io}
spec:
  targets:
  - {group: sagemaker.aws.m.upbound.io, kind: ModelPackageGroup}
  - {group: sagemaker.aws.upbound.io, kind: ModelPackageGroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_model_package_group
    identifier: model_package_group_name
    client: sdk
    fields: [modelPackageGroupDescription, region, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: modelPackageGroupDescription, immutable: true, compare: exact, computed: false, from: code}
  - {path: modelPackageGroupDescription, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: modelpackagegrouppolicy.sagemaker.aws.upbound.io}
spec:
  targets:
  - {group: sagemaker.aws.m.upbound.io, kind: ModelPackageGroupPolicy}
  - {group: sagemaker.aws.upbound.io, kind: ModelPackageGroupPolicy}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_model_package_group_policy
    client: sdk
    fields: [modelPackageGroupName, region, resourcePolicy]
  rules:
  - {path: modelPackageGroupName, immutable: true, compare: exact, from: code}
  - {path: modelPackageGroupName, length: {max: 63}, witness: botocore 1.45.8, from: model}
  - {path: modelPackageGroupName, required: true, mayBeEmpty: true, from: schema}
  - {path: resourcePolicy, format: json, from: validator}
  - {path: resourcePolicy, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: notebookinstance.sagemaker.aws.upbound.io}
spec:
  targets:
  - {group: sagemaker.aws.m.upbound.io, kind: NotebookInstance}
  - {group: sagemaker.aws.upbound.io, kind: NotebookInstance}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_notebook_instance
    identifier: name
    client: sdk
    fields: [additionalCodeRepositories, defaultCodeRepository, directInternetAccess, instanceMetadataServiceConfiguration, instanceType, kmsKeyId, lifecycleConfigName, minimumInstanceMetadataServiceVersion, platformIdentifier, region, roleArn, rootAccess, securityGroups, subnetId, tags, volumeSize]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 63}, doubt: wider-model, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9-]*$', from: trial}
  - {path: additionalCodeRepositories, items: {max: 3}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: additionalCodeRepositories, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultCodeRepository, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: directInternetAccess, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: directInternetAccess, immutable: true, compare: exact, computed: false, from: code}
  - {path: instanceMetadataServiceConfiguration, items: {max: 1}, from: schema}
  - {path: instanceMetadataServiceConfiguration.minimumInstanceMetadataServiceVersion, allowed: ['1', '2'], mayBeEmpty: false, from: validator}
  - {path: instanceType, allowed: [ml.c4.2xlarge, ml.c4.4xlarge, ml.c4.8xlarge, ml.c4.xlarge, ml.c5.18xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.xlarge, ml.c5d.18xlarge, ml.c5d.2xlarge, ml.c5d.4xlarge, ml.c5d.9xlarge, ml.c5d.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6id.12xlarge, ml.c6id.16xlarge, ml.c6id.24xlarge, ml.c6id.2xlarge, ml.c6id.32xlarge, ml.c6id.4xlarge, ml.c6id.8xlarge, ml.c6id.large, ml.c6id.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.inf1.24xlarge, ml.inf1.2xlarge, ml.inf1.6xlarge, ml.inf1.xlarge, ml.inf2.24xlarge, ml.inf2.48xlarge, ml.inf2.8xlarge, ml.inf2.xlarge, ml.m4.10xlarge, ml.m4.16xlarge, ml.m4.2xlarge, ml.m4.4xlarge, ml.m4.xlarge, ml.m5.12xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.16xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.8xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m6id.12xlarge, ml.m6id.16xlarge, ml.m6id.24xlarge, ml.m6id.2xlarge, ml.m6id.32xlarge, ml.m6id.4xlarge, ml.m6id.8xlarge, ml.m6id.large, ml.m6id.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p2.16xlarge, ml.p2.8xlarge, ml.p2.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p6-b200.48xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r6id.12xlarge, ml.r6id.16xlarge, ml.r6id.24xlarge, ml.r6id.2xlarge, ml.r6id.32xlarge, ml.r6id.4xlarge, ml.r6id.8xlarge, ml.r6id.large, ml.r6id.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t2.2xlarge, ml.t2.large, ml.t2.medium, ml.t2.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge], from: validator}
  - {path: instanceType, required: true, from: schema}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: lifecycleConfigName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: platformIdentifier, immutable: true, compare: exact, computed: true, from: code}
  - {path: platformIdentifier, length: {max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: platformIdentifier, pattern: '^(notebook-al1-v1|notebook-al2-v1|notebook-al2-v2|notebook-al2-v3|notebook-al2023-v1)$', mayBeEmpty: false, from: validator}
  - {path: roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: rootAccess, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: securityGroups, immutable: true, compare: exact, listType: set, computed: true, from: code}
  - {path: subnetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetId, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: volumeSize, immutable: true, mayGrow: true, from: code}
  - {path: volumeSize, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: notebookinstancelifecycleconfiguration.sagemaker.aws.upbound.io}
spec:
  targets:
  - {group: sagemaker.aws.m.upbound.io, kind: NotebookInstanceLifecycleConfiguration}
  - {group: sagemaker.aws.upbound.io, kind: NotebookInstanceLifecycleConfiguration}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_notebook_instance_lifecycle_configuration
    identifier: name
    client: sdk
    fields: [onCreate, onStart, region, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9-]*$', from: trial}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: servicecatalogportfoliostatus.sagemaker.aws.upbound.io}
spec:
  targets:
  - {group: sagemaker.aws.m.upbound.io, kind: ServicecatalogPortfolioStatus}
  - {group: sagemaker.aws.upbound.io, kind: ServicecatalogPortfolioStatus}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_sagemaker_servicecatalog_portfolio_status
    client: sdk
    fields: [region, status]
  rules:
  - {path: status, allowed: [Disabled, Enabled], from: validator}
  - {path: status, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: space.sagemaker.aws.upbound.io}
spec:
  targets:
  - {group: sagemaker.aws.m.upbound.io, kind: Space}
  - {group: sagemaker.aws.upbound.io, kind: Space}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_space
    client: sdk
    fields: [appImageConfigName, appLifecycleManagement, appType, codeEditorAppSettings, codeRepository, customFileSystem, customImage, defaultResourceSpec, domainId, ebsStorageSettings, ebsVolumeSizeInGb, efsFileSystem, fileSystemId, idleSettings, idleTimeoutInMinutes, imageName, imageVersionNumber, instanceType, jupyterLabAppSettings, jupyterServerAppSettings, kernelGatewayAppSettings, lifecycleConfigArn, lifecycleConfigArns, ownerUserProfileName, ownershipSettings, region, repositoryUrl, sagemakerImageArn, sagemakerImageVersionAlias, sagemakerImageVersionArn, sharingType, spaceDisplayName, spaceName, spaceSettings, spaceSharingSettings, spaceStorageSettings, tags]
  rules:
  - {path: domainId, immutable: true, compare: exact, from: code}
  - {path: domainId, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: domainId, required: true, mayBeEmpty: true, from: schema}
  - {path: ownershipSettings, items: {max: 1}, from: schema}
  - {path: ownershipSettings, requires: [spaceSharingSettings], from: validator}
  - {path: ownershipSettings.ownerUserProfileName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ownershipSettings.ownerUserProfileName, required: true, mayBeEmpty: true, from: schema}
  - {path: spaceDisplayName, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: spaceName, immutable: true, compare: exact, from: code}
  - {path: spaceName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: spaceName, pattern: '^[a-zA-Z0-9!"#%&''()+,:;<=>?@\[\\\]\^`{|}~\t\n](?s:.)*$', from: trial}
  - {path: spaceName, required: true, from: schema}
  - {path: spaceSettings, items: {max: 1}, from: schema}
  - {path: spaceSettings.appType, allowed: [Canvas, CodeEditor, DetailedProfiler, JupyterLab, JupyterServer, KernelGateway, RSessionGateway, RStudioServerPro, TensorBoard], mayBeEmpty: false, from: validator}
  - {path: spaceSettings.codeEditorAppSettings, items: {max: 1}, from: schema}
  - {path: spaceSettings.codeEditorAppSettings.appLifecycleManagement, items: {max: 1}, from: schema}
  - {path: spaceSettings.codeEditorAppSettings.appLifecycleManagement.idleSettings, items: {max: 1}, from: schema}
  - {path: spaceSettings.codeEditorAppSettings.appLifecycleManagement.idleSettings.idleTimeoutInMinutes, range: {min: 60, max: 525600}, witness: botocore 1.45.8, from: validator}
  - {path: spaceSettings.codeEditorAppSettings.appLifecycleManagement.idleSettings.idleTimeoutInMinutes, wholeNumber: true, from: validator}
  - {path: spaceSettings.codeEditorAppSettings.defaultResourceSpec, items: {max: 1}, from: schema}
  - {path: spaceSettings.codeEditorAppSettings.defaultResourceSpec, required: true, from: schema}
  - {path: spaceSettings.codeEditorAppSettings.defaultResourceSpec.instanceType, allowed: [ml.c5.12xlarge, ml.c5.18xlarge, ml.c5.24xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.large, ml.c5.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6id.12xlarge, ml.c6id.16xlarge, ml.c6id.24xlarge, ml.c6id.2xlarge, ml.c6id.32xlarge, ml.c6id.4xlarge, ml.c6id.8xlarge, ml.c6id.large, ml.c6id.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.geospatial.interactive, ml.m5.12xlarge, ml.m5.16xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.8xlarge, ml.m5.large, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.16xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.8xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m6id.12xlarge, ml.m6id.16xlarge, ml.m6id.24xlarge, ml.m6id.2xlarge, ml.m6id.32xlarge, ml.m6id.4xlarge, ml.m6id.8xlarge, ml.m6id.large, ml.m6id.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r6id.12xlarge, ml.r6id.16xlarge, ml.r6id.24xlarge, ml.r6id.2xlarge, ml.r6id.32xlarge, ml.r6id.4xlarge, ml.r6id.8xlarge, ml.r6id.large, ml.r6id.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.micro, ml.t3.small, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, system], mayBeEmpty: false, from: validator}
  - {path: spaceSettings.codeEditorAppSettings.defaultResourceSpec.lifecycleConfigArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: spaceSettings.codeEditorAppSettings.defaultResourceSpec.lifecycleConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: spaceSettings.codeEditorAppSettings.defaultResourceSpec.sagemakerImageArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: spaceSettings.codeEditorAppSettings.defaultResourceSpec.sagemakerImageArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: spaceSettings.codeEditorAppSettings.defaultResourceSpec.sagemakerImageVersionAlias, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: spaceSettings.codeEditorAppSettings.defaultResourceSpec.sagemakerImageVersionArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: spaceSettings.codeEditorAppSettings.defaultResourceSpec.sagemakerImageVersionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: spaceSettings.customFileSystem, items: {max: 5}, witness: botocore 1.45.8, from: model}
  - {path: spaceSettings.customFileSystem.efsFileSystem, items: {max: 1}, from: schema}
  - {path: spaceSettings.customFileSystem.efsFileSystem, required: true, from: schema}
  - {path: spaceSettings.customFileSystem.efsFileSystem.fileSystemId, length: {min: 11, max: 21}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: spaceSettings.customFileSystem.efsFileSystem.fileSystemId, required: true, mayBeEmpty: true, from: schema}
  - {path: spaceSettings.jupyterLabAppSettings, items: {max: 1}, from: schema}
  - {path: spaceSettings.jupyterLabAppSettings.appLifecycleManagement, items: {max: 1}, from: schema}
  - {path: spaceSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings, items: {max: 1}, from: schema}
  - {path: spaceSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings.idleTimeoutInMinutes, range: {min: 60, max: 525600}, witness: botocore 1.45.8, from: validator}
  - {path: spaceSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings.idleTimeoutInMinutes, wholeNumber: true, from: validator}
  - {path: spaceSettings.jupyterLabAppSettings.codeRepository, items: {max: 10}, doubt: wider-model, from: schema}
  - {path: spaceSettings.jupyterLabAppSettings.codeRepository.repositoryUrl, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: spaceSettings.jupyterLabAppSettings.codeRepository.repositoryUrl, required: true, from: schema}
  - {path: spaceSettings.jupyterLabAppSettings.defaultResourceSpec, items: {max: 1}, from: schema}
  - {path: spaceSettings.jupyterLabAppSettings.defaultResourceSpec, required: true, from: schema}
  - {path: spaceSettings.jupyterLabAppSettings.defaultResourceSpec.instanceType, allowed: [ml.c5.12xlarge, ml.c5.18xlarge, ml.c5.24xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.large, ml.c5.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6id.12xlarge, ml.c6id.16xlarge, ml.c6id.24xlarge, ml.c6id.2xlarge, ml.c6id.32xlarge, ml.c6id.4xlarge, ml.c6id.8xlarge, ml.c6id.large, ml.c6id.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.geospatial.interactive, ml.m5.12xlarge, ml.m5.16xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.8xlarge, ml.m5.large, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.16xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.8xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m6id.12xlarge, ml.m6id.16xlarge, ml.m6id.24xlarge, ml.m6id.2xlarge, ml.m6id.32xlarge, ml.m6id.4xlarge, ml.m6id.8xlarge, ml.m6id.large, ml.m6id.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r6id.12xlarge, ml.r6id.16xlarge, ml.r6id.24xlarge, ml.r6id.2xlarge, ml.r6id.32xlarge, ml.r6id.4xlarge, ml.r6id.8xlarge, ml.r6id.large, ml.r6id.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.micro, ml.t3.small, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, system], mayBeEmpty: false, from: validator}
  - {path: spaceSettings.jupyterLabAppSettings.defaultResourceSpec.lifecycleConfigArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: spaceSettings.jupyterLabAppSettings.defaultResourceSpec.lifecycleConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: spaceSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: spaceSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: spaceSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageVersionAlias, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: spaceSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageVersionArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: spaceSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageVersionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: spaceSettings.jupyterServerAppSettings, items: {max: 1}, from: schema}
  - {path: spaceSettings.jupyterServerAppSettings.codeRepository, items: {max: 10}, witness: botocore 1.45.8, from: schema}
  - {path: spaceSettings.jupyterServerAppSettings.codeRepository.repositoryUrl, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: spaceSettings.jupyterServerAppSettings.codeRepository.repositoryUrl, required: true, from: schema}
  - {path: spaceSettings.jupyterServerAppSettings.defaultResourceSpec, items: {max: 1}, from: schema}
  - {path: spaceSettings.jupyterServerAppSettings.defaultResourceSpec, required: true, from: schema}
  - {path: spaceSettings.jupyterServerAppSettings.defaultResourceSpec.instanceType, allowed: [ml.c5.12xlarge, ml.c5.18xlarge, ml.c5.24xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.large, ml.c5.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6id.12xlarge, ml.c6id.16xlarge, ml.c6id.24xlarge, ml.c6id.2xlarge, ml.c6id.32xlarge, ml.c6id.4xlarge, ml.c6id.8xlarge, ml.c6id.large, ml.c6id.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.geospatial.interactive, ml.m5.12xlarge, ml.m5.16xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.8xlarge, ml.m5.large, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.16xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.8xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m6id.12xlarge, ml.m6id.16xlarge, ml.m6id.24xlarge, ml.m6id.2xlarge, ml.m6id.32xlarge, ml.m6id.4xlarge, ml.m6id.8xlarge, ml.m6id.large, ml.m6id.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r6id.12xlarge, ml.r6id.16xlarge, ml.r6id.24xlarge, ml.r6id.2xlarge, ml.r6id.32xlarge, ml.r6id.4xlarge, ml.r6id.8xlarge, ml.r6id.large, ml.r6id.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.micro, ml.t3.small, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, system], mayBeEmpty: false, from: validator}
  - {path: spaceSettings.jupyterServerAppSettings.defaultResourceSpec.lifecycleConfigArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: spaceSettings.jupyterServerAppSettings.defaultResourceSpec.lifecycleConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: spaceSettings.jupyterServerAppSettings.defaultResourceSpec.sagemakerImageArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: spaceSettings.jupyterServerAppSettings.defaultResourceSpec.sagemakerImageArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: spaceSettings.jupyterServerAppSettings.defaultResourceSpec.sagemakerImageVersionAlias, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: spaceSettings.jupyterServerAppSettings.defaultResourceSpec.sagemakerImageVersionArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: spaceSettings.jupyterServerAppSettings.defaultResourceSpec.sagemakerImageVersionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: spaceSettings.jupyterServerAppSettings.lifecycleConfigArns, items: {max: 30}, witness: cfn-lint 1.64.0, from: model}
  - {path: spaceSettings.jupyterServerAppSettings.lifecycleConfigArns, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: spaceSettings.jupyterServerAppSettings.lifecycleConfigArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: spaceSettings.kernelGatewayAppSettings, items: {max: 1}, from: schema}
  - {path: spaceSettings.kernelGatewayAppSettings.customImage, items: {max: 200}, witness: botocore 1.45.8, from: schema}
  - {path: spaceSettings.kernelGatewayAppSettings.customImage.appImageConfigName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: spaceSettings.kernelGatewayAppSettings.customImage.appImageConfigName, required: true, mayBeEmpty: true, from: schema}
  - {path: spaceSettings.kernelGatewayAppSettings.customImage.imageName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: spaceSettings.kernelGatewayAppSettings.customImage.imageName, required: true, mayBeEmpty: true, from: schema}
  - {path: spaceSettings.kernelGatewayAppSettings.customImage.imageVersionNumber, wholeNumber: true, from: validator}
  - {path: spaceSettings.kernelGatewayAppSettings.defaultResourceSpec, items: {max: 1}, from: schema}
  - {path: spaceSettings.kernelGatewayAppSettings.defaultResourceSpec, required: true, from: schema}
  - {path: spaceSettings.kernelGatewayAppSettings.defaultResourceSpec.instanceType, allowed: [ml.c5.12xlarge, ml.c5.18xlarge, ml.c5.24xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.large, ml.c5.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6id.12xlarge, ml.c6id.16xlarge, ml.c6id.24xlarge, ml.c6id.2xlarge, ml.c6id.32xlarge, ml.c6id.4xlarge, ml.c6id.8xlarge, ml.c6id.large, ml.c6id.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.geospatial.interactive, ml.m5.12xlarge, ml.m5.16xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.8xlarge, ml.m5.large, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.16xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.8xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m6id.12xlarge, ml.m6id.16xlarge, ml.m6id.24xlarge, ml.m6id.2xlarge, ml.m6id.32xlarge, ml.m6id.4xlarge, ml.m6id.8xlarge, ml.m6id.large, ml.m6id.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r6id.12xlarge, ml.r6id.16xlarge, ml.r6id.24xlarge, ml.r6id.2xlarge, ml.r6id.32xlarge, ml.r6id.4xlarge, ml.r6id.8xlarge, ml.r6id.large, ml.r6id.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.micro, ml.t3.small, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, system], mayBeEmpty: false, from: validator}
  - {path: spaceSettings.kernelGatewayAppSettings.defaultResourceSpec.lifecycleConfigArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: spaceSettings.kernelGatewayAppSettings.defaultResourceSpec.lifecycleConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: spaceSettings.kernelGatewayAppSettings.defaultResourceSpec.sagemakerImageArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: spaceSettings.kernelGatewayAppSettings.defaultResourceSpec.sagemakerImageArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: spaceSettings.kernelGatewayAppSettings.defaultResourceSpec.sagemakerImageVersionAlias, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: spaceSettings.kernelGatewayAppSettings.defaultResourceSpec.sagemakerImageVersionArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: spaceSettings.kernelGatewayAppSettings.defaultResourceSpec.sagemakerImageVersionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: spaceSettings.kernelGatewayAppSettings.lifecycleConfigArns, items: {max: 30}, witness: cfn-lint 1.64.0, from: model}
  - {path: spaceSettings.kernelGatewayAppSettings.lifecycleConfigArns, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: spaceSettings.kernelGatewayAppSettings.lifecycleConfigArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: spaceSettings.spaceStorageSettings, items: {max: 1}, from: schema}
  - {path: spaceSettings.spaceStorageSettings.ebsStorageSettings, items: {max: 1}, from: schema}
  - {path: spaceSettings.spaceStorageSettings.ebsStorageSettings, required: true, from: schema}
  - {path: spaceSettings.spaceStorageSettings.ebsStorageSettings.ebsVolumeSizeInGb, range: {min: 5, max: 16384}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: spaceSettings.spaceStorageSettings.ebsStorageSettings.ebsVolumeSizeInGb, required: true, from: schema}
  - {path: spaceSettings.spaceStorageSettings.ebsStorageSettings.ebsVolumeSizeInGb, wholeNumber: true, from: validator}
  - {path: spaceSharingSettings, items: {max: 1}, from: schema}
  - {path: spaceSharingSettings, requires: [ownershipSettings], from: validator}
  - {path: spaceSharingSettings.sharingType, allowed: [Private, Shared], from: validator}
  - {path: spaceSharingSettings.sharingType, required: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: studiolifecycleconfig.sagemaker.aws.upbound.io}
spec:
  targets:
  - {group: sagemaker.aws.m.upbound.io, kind: StudioLifecycleConfig}
  - {group: sagemaker.aws.upbound.io, kind: StudioLifecycleConfig}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_studio_lifecycle_config
    identifier: studio_lifecycle_config_name
    client: sdk
    fields: [region, studioLifecycleConfigAppType, studioLifecycleConfigContent, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: studioLifecycleConfigAppType, allowed: [CodeEditor, JupyterLab, JupyterServer, KernelGateway], from: validator}
  - {path: studioLifecycleConfigAppType, immutable: true, compare: exact, from: code}
  - {path: studioLifecycleConfigAppType, required: true, from: schema}
  - {path: studioLifecycleConfigContent, immutable: true, compare: exact, from: code}
  - {path: studioLifecycleConfigContent, required: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: userprofile.sagemaker.aws.upbound.io}
spec:
  targets:
  - {group: sagemaker.aws.m.upbound.io, kind: UserProfile}
  - {group: sagemaker.aws.upbound.io, kind: UserProfile}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_user_profile
    client: sdk
    fields: [accessStatus, amazonBedrockRoleArn, amazonForecastRoleArn, appImageConfigName, appLifecycleManagement, assumableRoleArns, autoMountHomeEfs, builtInLifecycleConfigArn, canvasAppSettings, codeEditorAppSettings, codeRepository, crossAccountModelRegisterRoleArn, customFileSystemConfig, customImage, customPosixUserConfig, dataSourceName, defaultEbsStorageSettings, defaultEbsVolumeSizeInGb, defaultLandingUri, defaultResourceSpec, directDeploySettings, domainId, efsFileSystemConfig, emrServerlessSettings, emrSettings, executionRole, executionRoleArn, executionRoleArns, fileSystemId, fileSystemPath, generativeAiSettings, gid, hiddenAppTypes, hiddenInstanceTypes, hiddenMlTools, identityProviderOauthSettings, idleSettings, idleTimeoutInMinutes, imageName, imageVersionNumber, instanceType, jupyterLabAppSettings, jupyterServerAppSettings, kendraSettings, kernelGatewayAppSettings, lifecycleConfigArn, lifecycleConfigArns, lifecycleManagement, maxIdleTimeoutInMinutes, maximumEbsVolumeSizeInGb, minIdleTimeoutInMinutes, modelRegisterSettings, notebookOutputOption, rSessionAppSettings, rStudioServerProAppSettings, region, repositoryUrl, s3ArtifactPath, s3KmsKeyId, s3OutputPath, sagemakerImageArn, sagemakerImageVersionAlias, sagemakerImageVersionArn, secretArn, securityGroups, sharingSettings, singleSignOnUserIdentifier, singleSignOnUserValue, spaceStorageSettings, status, studioWebPortal, studioWebPortalSettings, tags, tensorBoardAppSettings, timeSeriesForecastingSettings, uid, userGroup, userProfileName, userSettings, workspaceSettings]
  rules:
  - {path: domainId, immutable: true, compare: exact, from: code}
  - {path: domainId, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: domainId, required: true, mayBeEmpty: true, from: schema}
  - {path: singleSignOnUserIdentifier, immutable: true, compare: exact, computed: false, from: code}
  - {path: singleSignOnUserValue, immutable: true, compare: exact, computed: false, from: code}
  - {path: singleSignOnUserValue, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: userProfileName, immutable: true, compare: exact, from: code}
  - {path: userProfileName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: userProfileName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: userProfileName, required: true, from: schema}
  - {path: userSettings, items: {max: 1}, from: schema}
  - {path: userSettings.autoMountHomeEfs, allowed: [DefaultAsDomain, Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: userSettings.canvasAppSettings, items: {max: 1}, from: schema}
  - {path: userSettings.canvasAppSettings.directDeploySettings, items: {max: 1}, from: schema}
  - {path: userSettings.canvasAppSettings.directDeploySettings.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: userSettings.canvasAppSettings.emrServerlessSettings, items: {max: 1}, from: schema}
  - {path: userSettings.canvasAppSettings.emrServerlessSettings.executionRoleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: userSettings.canvasAppSettings.emrServerlessSettings.executionRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.canvasAppSettings.emrServerlessSettings.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: userSettings.canvasAppSettings.generativeAiSettings, items: {max: 1}, from: schema}
  - {path: userSettings.canvasAppSettings.generativeAiSettings.amazonBedrockRoleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: userSettings.canvasAppSettings.generativeAiSettings.amazonBedrockRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.canvasAppSettings.identityProviderOauthSettings, items: {max: 20}, witness: botocore 1.45.8, from: schema}
  - {path: userSettings.canvasAppSettings.identityProviderOauthSettings.dataSourceName, allowed: [SalesforceGenie, Snowflake], mayBeEmpty: false, from: validator}
  - {path: userSettings.canvasAppSettings.identityProviderOauthSettings.secretArn, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: userSettings.canvasAppSettings.identityProviderOauthSettings.secretArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.canvasAppSettings.identityProviderOauthSettings.secretArn, required: true, mayBeEmpty: true, from: schema}
  - {path: userSettings.canvasAppSettings.identityProviderOauthSettings.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: userSettings.canvasAppSettings.kendraSettings, items: {max: 1}, from: schema}
  - {path: userSettings.canvasAppSettings.kendraSettings.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: userSettings.canvasAppSettings.modelRegisterSettings, items: {max: 1}, from: schema}
  - {path: userSettings.canvasAppSettings.modelRegisterSettings.crossAccountModelRegisterRoleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: userSettings.canvasAppSettings.modelRegisterSettings.crossAccountModelRegisterRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.canvasAppSettings.modelRegisterSettings.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: userSettings.canvasAppSettings.timeSeriesForecastingSettings, items: {max: 1}, from: schema}
  - {path: userSettings.canvasAppSettings.timeSeriesForecastingSettings.amazonForecastRoleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: userSettings.canvasAppSettings.timeSeriesForecastingSettings.amazonForecastRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.canvasAppSettings.timeSeriesForecastingSettings.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: userSettings.canvasAppSettings.workspaceSettings, items: {max: 1}, from: schema}
  - {path: userSettings.canvasAppSettings.workspaceSettings.s3ArtifactPath, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: userSettings.canvasAppSettings.workspaceSettings.s3ArtifactPath, pattern: '^(https|s3)://([^/])/?(.*)$', mayBeEmpty: false, from: validator}
  - {path: userSettings.canvasAppSettings.workspaceSettings.s3KmsKeyId, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: userSettings.codeEditorAppSettings, items: {max: 1}, from: schema}
  - {path: userSettings.codeEditorAppSettings.appLifecycleManagement, items: {max: 1}, from: schema}
  - {path: userSettings.codeEditorAppSettings.appLifecycleManagement.idleSettings, items: {max: 1}, from: schema}
  - {path: userSettings.codeEditorAppSettings.appLifecycleManagement.idleSettings.idleTimeoutInMinutes, range: {min: 60, max: 525600}, witness: botocore 1.45.8, from: validator}
  - {path: userSettings.codeEditorAppSettings.appLifecycleManagement.idleSettings.idleTimeoutInMinutes, wholeNumber: true, from: validator}
  - {path: userSettings.codeEditorAppSettings.appLifecycleManagement.idleSettings.lifecycleManagement, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: userSettings.codeEditorAppSettings.appLifecycleManagement.idleSettings.maxIdleTimeoutInMinutes, range: {min: 60, max: 525600}, witness: botocore 1.45.8, from: validator}
  - {path: userSettings.codeEditorAppSettings.appLifecycleManagement.idleSettings.maxIdleTimeoutInMinutes, wholeNumber: true, from: validator}
  - {path: userSettings.codeEditorAppSettings.appLifecycleManagement.idleSettings.minIdleTimeoutInMinutes, range: {min: 60, max: 525600}, witness: botocore 1.45.8, from: validator}
  - {path: userSettings.codeEditorAppSettings.appLifecycleManagement.idleSettings.minIdleTimeoutInMinutes, wholeNumber: true, from: validator}
  - {path: userSettings.codeEditorAppSettings.builtInLifecycleConfigArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.codeEditorAppSettings.builtInLifecycleConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.codeEditorAppSettings.customImage, items: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: userSettings.codeEditorAppSettings.customImage.appImageConfigName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.codeEditorAppSettings.customImage.appImageConfigName, required: true, mayBeEmpty: true, from: schema}
  - {path: userSettings.codeEditorAppSettings.customImage.imageName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.codeEditorAppSettings.customImage.imageName, required: true, mayBeEmpty: true, from: schema}
  - {path: userSettings.codeEditorAppSettings.customImage.imageVersionNumber, wholeNumber: true, from: validator}
  - {path: userSettings.codeEditorAppSettings.defaultResourceSpec, items: {max: 1}, from: schema}
  - {path: userSettings.codeEditorAppSettings.defaultResourceSpec.instanceType, allowed: [ml.c5.12xlarge, ml.c5.18xlarge, ml.c5.24xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.large, ml.c5.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6id.12xlarge, ml.c6id.16xlarge, ml.c6id.24xlarge, ml.c6id.2xlarge, ml.c6id.32xlarge, ml.c6id.4xlarge, ml.c6id.8xlarge, ml.c6id.large, ml.c6id.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.geospatial.interactive, ml.m5.12xlarge, ml.m5.16xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.8xlarge, ml.m5.large, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.16xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.8xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m6id.12xlarge, ml.m6id.16xlarge, ml.m6id.24xlarge, ml.m6id.2xlarge, ml.m6id.32xlarge, ml.m6id.4xlarge, ml.m6id.8xlarge, ml.m6id.large, ml.m6id.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r6id.12xlarge, ml.r6id.16xlarge, ml.r6id.24xlarge, ml.r6id.2xlarge, ml.r6id.32xlarge, ml.r6id.4xlarge, ml.r6id.8xlarge, ml.r6id.large, ml.r6id.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.micro, ml.t3.small, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, system], mayBeEmpty: false, from: validator}
  - {path: userSettings.codeEditorAppSettings.defaultResourceSpec.lifecycleConfigArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.codeEditorAppSettings.defaultResourceSpec.lifecycleConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.codeEditorAppSettings.defaultResourceSpec.sagemakerImageArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.codeEditorAppSettings.defaultResourceSpec.sagemakerImageArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.codeEditorAppSettings.defaultResourceSpec.sagemakerImageVersionAlias, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: userSettings.codeEditorAppSettings.defaultResourceSpec.sagemakerImageVersionArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.codeEditorAppSettings.defaultResourceSpec.sagemakerImageVersionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.codeEditorAppSettings.lifecycleConfigArns, items: {max: 30}, witness: cfn-lint 1.64.0, from: model}
  - {path: userSettings.codeEditorAppSettings.lifecycleConfigArns, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.codeEditorAppSettings.lifecycleConfigArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.customFileSystemConfig, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.customFileSystemConfig.efsFileSystemConfig.fileSystemId, length: {min: 11, max: 21}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.customFileSystemConfig.efsFileSystemConfig.fileSystemId, required: true, mayBeEmpty: true, from: schema}
  - {path: userSettings.customFileSystemConfig.efsFileSystemConfig.fileSystemPath, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.customPosixUserConfig, items: {max: 1}, from: schema}
  - {path: userSettings.customPosixUserConfig.gid, range: {min: 1001}, from: validator}
  - {path: userSettings.customPosixUserConfig.gid, required: true, from: schema}
  - {path: userSettings.customPosixUserConfig.gid, wholeNumber: true, from: validator}
  - {path: userSettings.customPosixUserConfig.uid, range: {min: 10000}, from: validator}
  - {path: userSettings.customPosixUserConfig.uid, required: true, from: schema}
  - {path: userSettings.customPosixUserConfig.uid, wholeNumber: true, from: validator}
  - {path: userSettings.defaultLandingUri, length: {max: 1023}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.executionRole, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.executionRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.executionRole, required: true, mayBeEmpty: true, from: schema}
  - {path: userSettings.jupyterLabAppSettings, items: {max: 1}, from: schema}
  - {path: userSettings.jupyterLabAppSettings.appLifecycleManagement, items: {max: 1}, from: schema}
  - {path: userSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings, items: {max: 1}, from: schema}
  - {path: userSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings.idleTimeoutInMinutes, range: {min: 60, max: 525600}, witness: botocore 1.45.8, from: validator}
  - {path: userSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings.idleTimeoutInMinutes, wholeNumber: true, from: validator}
  - {path: userSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings.lifecycleManagement, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: userSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings.maxIdleTimeoutInMinutes, range: {min: 60, max: 525600}, witness: botocore 1.45.8, from: validator}
  - {path: userSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings.maxIdleTimeoutInMinutes, wholeNumber: true, from: validator}
  - {path: userSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings.minIdleTimeoutInMinutes, range: {min: 60, max: 525600}, witness: botocore 1.45.8, from: validator}
  - {path: userSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings.minIdleTimeoutInMinutes, wholeNumber: true, from: validator}
  - {path: userSettings.jupyterLabAppSettings.builtInLifecycleConfigArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.jupyterLabAppSettings.builtInLifecycleConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.jupyterLabAppSettings.codeRepository, items: {max: 10}, doubt: wider-model, from: schema}
  - {path: userSettings.jupyterLabAppSettings.codeRepository.repositoryUrl, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: userSettings.jupyterLabAppSettings.codeRepository.repositoryUrl, required: true, from: schema}
  - {path: userSettings.jupyterLabAppSettings.customImage, items: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: userSettings.jupyterLabAppSettings.customImage.appImageConfigName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.jupyterLabAppSettings.customImage.appImageConfigName, required: true, mayBeEmpty: true, from: schema}
  - {path: userSettings.jupyterLabAppSettings.customImage.imageName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.jupyterLabAppSettings.customImage.imageName, required: true, mayBeEmpty: true, from: schema}
  - {path: userSettings.jupyterLabAppSettings.customImage.imageVersionNumber, wholeNumber: true, from: validator}
  - {path: userSettings.jupyterLabAppSettings.defaultResourceSpec, items: {max: 1}, from: schema}
  - {path: userSettings.jupyterLabAppSettings.defaultResourceSpec.instanceType, allowed: [ml.c5.12xlarge, ml.c5.18xlarge, ml.c5.24xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.large, ml.c5.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6id.12xlarge, ml.c6id.16xlarge, ml.c6id.24xlarge, ml.c6id.2xlarge, ml.c6id.32xlarge, ml.c6id.4xlarge, ml.c6id.8xlarge, ml.c6id.large, ml.c6id.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.geospatial.interactive, ml.m5.12xlarge, ml.m5.16xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.8xlarge, ml.m5.large, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.16xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.8xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m6id.12xlarge, ml.m6id.16xlarge, ml.m6id.24xlarge, ml.m6id.2xlarge, ml.m6id.32xlarge, ml.m6id.4xlarge, ml.m6id.8xlarge, ml.m6id.large, ml.m6id.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r6id.12xlarge, ml.r6id.16xlarge, ml.r6id.24xlarge, ml.r6id.2xlarge, ml.r6id.32xlarge, ml.r6id.4xlarge, ml.r6id.8xlarge, ml.r6id.large, ml.r6id.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.micro, ml.t3.small, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, system], mayBeEmpty: false, from: validator}
  - {path: userSettings.jupyterLabAppSettings.defaultResourceSpec.lifecycleConfigArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.jupyterLabAppSettings.defaultResourceSpec.lifecycleConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageVersionAlias, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: userSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageVersionArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageVersionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.jupyterLabAppSettings.emrSettings, items: {max: 1}, from: schema}
  - {path: userSettings.jupyterLabAppSettings.emrSettings.assumableRoleArns, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.jupyterLabAppSettings.emrSettings.assumableRoleArns, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.jupyterLabAppSettings.emrSettings.assumableRoleArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.jupyterLabAppSettings.emrSettings.executionRoleArns, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.jupyterLabAppSettings.emrSettings.executionRoleArns, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.jupyterLabAppSettings.emrSettings.executionRoleArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.jupyterLabAppSettings.lifecycleConfigArns, items: {max: 30}, witness: cfn-lint 1.64.0, from: model}
  - {path: userSettings.jupyterLabAppSettings.lifecycleConfigArns, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.jupyterLabAppSettings.lifecycleConfigArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.jupyterServerAppSettings, items: {max: 1}, from: schema}
  - {path: userSettings.jupyterServerAppSettings.codeRepository, items: {max: 10}, witness: botocore 1.45.8, from: schema}
  - {path: userSettings.jupyterServerAppSettings.codeRepository.repositoryUrl, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: userSettings.jupyterServerAppSettings.codeRepository.repositoryUrl, required: true, from: schema}
  - {path: userSettings.jupyterServerAppSettings.defaultResourceSpec, items: {max: 1}, from: schema}
  - {path: userSettings.jupyterServerAppSettings.defaultResourceSpec.instanceType, allowed: [ml.c5.12xlarge, ml.c5.18xlarge, ml.c5.24xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.large, ml.c5.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6id.12xlarge, ml.c6id.16xlarge, ml.c6id.24xlarge, ml.c6id.2xlarge, ml.c6id.32xlarge, ml.c6id.4xlarge, ml.c6id.8xlarge, ml.c6id.large, ml.c6id.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.geospatial.interactive, ml.m5.12xlarge, ml.m5.16xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.8xlarge, ml.m5.large, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.16xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.8xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m6id.12xlarge, ml.m6id.16xlarge, ml.m6id.24xlarge, ml.m6id.2xlarge, ml.m6id.32xlarge, ml.m6id.4xlarge, ml.m6id.8xlarge, ml.m6id.large, ml.m6id.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r6id.12xlarge, ml.r6id.16xlarge, ml.r6id.24xlarge, ml.r6id.2xlarge, ml.r6id.32xlarge, ml.r6id.4xlarge, ml.r6id.8xlarge, ml.r6id.large, ml.r6id.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.micro, ml.t3.small, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, system], mayBeEmpty: false, from: validator}
  - {path: userSettings.jupyterServerAppSettings.defaultResourceSpec.lifecycleConfigArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.jupyterServerAppSettings.defaultResourceSpec.lifecycleConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.jupyterServerAppSettings.defaultResourceSpec.sagemakerImageArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.jupyterServerAppSettings.defaultResourceSpec.sagemakerImageArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.jupyterServerAppSettings.defaultResourceSpec.sagemakerImageVersionAlias, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: userSettings.jupyterServerAppSettings.defaultResourceSpec.sagemakerImageVersionArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.jupyterServerAppSettings.defaultResourceSpec.sagemakerImageVersionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.jupyterServerAppSettings.lifecycleConfigArns, items: {max: 30}, witness: cfn-lint 1.64.0, from: model}
  - {path: userSettings.jupyterServerAppSettings.lifecycleConfigArns, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.jupyterServerAppSettings.lifecycleConfigArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.kernelGatewayAppSettings, items: {max: 1}, from: schema}
  - {path: userSettings.kernelGatewayAppSettings.customImage, items: {max: 200}, witness: botocore 1.45.8, from: schema}
  - {path: userSettings.kernelGatewayAppSettings.customImage.appImageConfigName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.kernelGatewayAppSettings.customImage.appImageConfigName, required: true, mayBeEmpty: true, from: schema}
  - {path: userSettings.kernelGatewayAppSettings.customImage.imageName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.kernelGatewayAppSettings.customImage.imageName, required: true, mayBeEmpty: true, from: schema}
  - {path: userSettings.kernelGatewayAppSettings.customImage.imageVersionNumber, wholeNumber: true, from: validator}
  - {path: userSettings.kernelGatewayAppSettings.defaultResourceSpec, items: {max: 1}, from: schema}
  - {path: userSettings.kernelGatewayAppSettings.defaultResourceSpec.instanceType, allowed: [ml.c5.12xlarge, ml.c5.18xlarge, ml.c5.24xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.large, ml.c5.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6id.12xlarge, ml.c6id.16xlarge, ml.c6id.24xlarge, ml.c6id.2xlarge, ml.c6id.32xlarge, ml.c6id.4xlarge, ml.c6id.8xlarge, ml.c6id.large, ml.c6id.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.geospatial.interactive, ml.m5.12xlarge, ml.m5.16xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.8xlarge, ml.m5.large, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.16xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.8xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m6id.12xlarge, ml.m6id.16xlarge, ml.m6id.24xlarge, ml.m6id.2xlarge, ml.m6id.32xlarge, ml.m6id.4xlarge, ml.m6id.8xlarge, ml.m6id.large, ml.m6id.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r6id.12xlarge, ml.r6id.16xlarge, ml.r6id.24xlarge, ml.r6id.2xlarge, ml.r6id.32xlarge, ml.r6id.4xlarge, ml.r6id.8xlarge, ml.r6id.large, ml.r6id.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.micro, ml.t3.small, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, system], mayBeEmpty: false, from: validator}
  - {path: userSettings.kernelGatewayAppSettings.defaultResourceSpec.lifecycleConfigArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.kernelGatewayAppSettings.defaultResourceSpec.lifecycleConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.kernelGatewayAppSettings.defaultResourceSpec.sagemakerImageArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.kernelGatewayAppSettings.defaultResourceSpec.sagemakerImageArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.kernelGatewayAppSettings.defaultResourceSpec.sagemakerImageVersionAlias, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: userSettings.kernelGatewayAppSettings.defaultResourceSpec.sagemakerImageVersionArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.kernelGatewayAppSettings.defaultResourceSpec.sagemakerImageVersionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.kernelGatewayAppSettings.lifecycleConfigArns, items: {max: 30}, witness: cfn-lint 1.64.0, from: model}
  - {path: userSettings.kernelGatewayAppSettings.lifecycleConfigArns, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.kernelGatewayAppSettings.lifecycleConfigArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.rSessionAppSettings, items: {max: 1}, from: schema}
  - {path: userSettings.rSessionAppSettings.customImage, items: {max: 200}, witness: botocore 1.45.8, from: schema}
  - {path: userSettings.rSessionAppSettings.customImage.appImageConfigName, length: {max: 63}, witness: botocore 1.45.8, from: model}
  - {path: userSettings.rSessionAppSettings.customImage.appImageConfigName, required: true, mayBeEmpty: true, from: schema}
  - {path: userSettings.rSessionAppSettings.customImage.imageName, length: {max: 63}, witness: botocore 1.45.8, from: model}
  - {path: userSettings.rSessionAppSettings.customImage.imageName, required: true, mayBeEmpty: true, from: schema}
  - {path: userSettings.rSessionAppSettings.customImage.imageVersionNumber, wholeNumber: true, from: validator}
  - {path: userSettings.rSessionAppSettings.defaultResourceSpec, items: {max: 1}, from: schema}
  - {path: userSettings.rSessionAppSettings.defaultResourceSpec.instanceType, allowed: [ml.c5.12xlarge, ml.c5.18xlarge, ml.c5.24xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.large, ml.c5.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6id.12xlarge, ml.c6id.16xlarge, ml.c6id.24xlarge, ml.c6id.2xlarge, ml.c6id.32xlarge, ml.c6id.4xlarge, ml.c6id.8xlarge, ml.c6id.large, ml.c6id.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.geospatial.interactive, ml.m5.12xlarge, ml.m5.16xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.8xlarge, ml.m5.large, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.16xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.8xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m6id.12xlarge, ml.m6id.16xlarge, ml.m6id.24xlarge, ml.m6id.2xlarge, ml.m6id.32xlarge, ml.m6id.4xlarge, ml.m6id.8xlarge, ml.m6id.large, ml.m6id.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r6id.12xlarge, ml.r6id.16xlarge, ml.r6id.24xlarge, ml.r6id.2xlarge, ml.r6id.32xlarge, ml.r6id.4xlarge, ml.r6id.8xlarge, ml.r6id.large, ml.r6id.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.micro, ml.t3.small, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, system], mayBeEmpty: false, from: validator}
  - {path: userSettings.rSessionAppSettings.defaultResourceSpec.lifecycleConfigArn, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: userSettings.rSessionAppSettings.defaultResourceSpec.lifecycleConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.rSessionAppSettings.defaultResourceSpec.sagemakerImageArn, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: userSettings.rSessionAppSettings.defaultResourceSpec.sagemakerImageArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.rSessionAppSettings.defaultResourceSpec.sagemakerImageVersionAlias, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: userSettings.rSessionAppSettings.defaultResourceSpec.sagemakerImageVersionArn, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: userSettings.rSessionAppSettings.defaultResourceSpec.sagemakerImageVersionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.rStudioServerProAppSettings, items: {max: 1}, from: schema}
  - {path: userSettings.rStudioServerProAppSettings.accessStatus, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: userSettings.rStudioServerProAppSettings.userGroup, allowed: [R_STUDIO_ADMIN, R_STUDIO_USER], mayBeEmpty: false, from: validator}
  - {path: userSettings.securityGroups, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: userSettings.securityGroups, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.sharingSettings, items: {max: 1}, from: schema}
  - {path: userSettings.sharingSettings.notebookOutputOption, allowed: [Allowed, Disabled], mayBeEmpty: false, from: validator}
  - {path: userSettings.sharingSettings.s3KmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.sharingSettings.s3OutputPath, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.spaceStorageSettings, items: {max: 1}, from: schema}
  - {path: userSettings.spaceStorageSettings.defaultEbsStorageSettings, items: {max: 1}, from: schema}
  - {path: userSettings.spaceStorageSettings.defaultEbsStorageSettings.defaultEbsVolumeSizeInGb, range: {min: 5, max: 16384}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.spaceStorageSettings.defaultEbsStorageSettings.defaultEbsVolumeSizeInGb, required: true, doubt: zero-value, from: schema}
  - {path: userSettings.spaceStorageSettings.defaultEbsStorageSettings.defaultEbsVolumeSizeInGb, wholeNumber: true, from: validator}
  - {path: userSettings.spaceStorageSettings.defaultEbsStorageSettings.maximumEbsVolumeSizeInGb, range: {min: 5, max: 16384}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.spaceStorageSettings.defaultEbsStorageSettings.maximumEbsVolumeSizeInGb, required: true, doubt: zero-value, from: schema}
  - {path: userSettings.spaceStorageSettings.defaultEbsStorageSettings.maximumEbsVolumeSizeInGb, wholeNumber: true, from: validator}
  - {path: userSettings.studioWebPortal, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: userSettings.studioWebPortalSettings, items: {max: 1}, from: schema}
  - {path: userSettings.studioWebPortalSettings.hiddenAppTypes, allowed: [Canvas, CodeEditor, DetailedProfiler, JupyterLab, JupyterServer, KernelGateway, RSessionGateway, RStudioServerPro, TensorBoard], from: validator}
  - {path: userSettings.studioWebPortalSettings.hiddenInstanceTypes, allowed: [ml.c5.12xlarge, ml.c5.18xlarge, ml.c5.24xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.large, ml.c5.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6id.12xlarge, ml.c6id.16xlarge, ml.c6id.24xlarge, ml.c6id.2xlarge, ml.c6id.32xlarge, ml.c6id.4xlarge, ml.c6id.8xlarge, ml.c6id.large, ml.c6id.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.geospatial.interactive, ml.m5.12xlarge, ml.m5.16xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.8xlarge, ml.m5.large, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.16xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.8xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m6id.12xlarge, ml.m6id.16xlarge, ml.m6id.24xlarge, ml.m6id.2xlarge, ml.m6id.32xlarge, ml.m6id.4xlarge, ml.m6id.8xlarge, ml.m6id.large, ml.m6id.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r6id.12xlarge, ml.r6id.16xlarge, ml.r6id.24xlarge, ml.r6id.2xlarge, ml.r6id.32xlarge, ml.r6id.4xlarge, ml.r6id.8xlarge, ml.r6id.large, ml.r6id.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.micro, ml.t3.small, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, system], from: validator}
  - {path: userSettings.studioWebPortalSettings.hiddenMlTools, allowed: [AutoMl, Comet, DataWrangler, Datasets, DeepchecksLLMEvaluation, EmrClusters, Endpoints, Evaluators, Experiments, FeatureStore, Fiddler, HyperPodClusters, InferenceOptimization, InferenceRecommender, JumpStart, LakeraGuard, ModelEvaluation, Models, PerformanceEvaluation, Pipelines, Projects, RunningInstances, Training], from: validator}
  - {path: userSettings.tensorBoardAppSettings, items: {max: 1}, from: schema}
  - {path: userSettings.tensorBoardAppSettings.defaultResourceSpec, items: {max: 1}, from: schema}
  - {path: userSettings.tensorBoardAppSettings.defaultResourceSpec.instanceType, allowed: [ml.c5.12xlarge, ml.c5.18xlarge, ml.c5.24xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.large, ml.c5.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6id.12xlarge, ml.c6id.16xlarge, ml.c6id.24xlarge, ml.c6id.2xlarge, ml.c6id.32xlarge, ml.c6id.4xlarge, ml.c6id.8xlarge, ml.c6id.large, ml.c6id.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.geospatial.interactive, ml.m5.12xlarge, ml.m5.16xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.8xlarge, ml.m5.large, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.16xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.8xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m6id.12xlarge, ml.m6id.16xlarge, ml.m6id.24xlarge, ml.m6id.2xlarge, ml.m6id.32xlarge, ml.m6id.4xlarge, ml.m6id.8xlarge, ml.m6id.large, ml.m6id.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r6id.12xlarge, ml.r6id.16xlarge, ml.r6id.24xlarge, ml.r6id.2xlarge, ml.r6id.32xlarge, ml.r6id.4xlarge, ml.r6id.8xlarge, ml.r6id.large, ml.r6id.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.micro, ml.t3.small, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, system], mayBeEmpty: false, from: validator}
  - {path: userSettings.tensorBoardAppSettings.defaultResourceSpec.lifecycleConfigArn, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: userSettings.tensorBoardAppSettings.defaultResourceSpec.lifecycleConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.tensorBoardAppSettings.defaultResourceSpec.sagemakerImageArn, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: userSettings.tensorBoardAppSettings.defaultResourceSpec.sagemakerImageArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.tensorBoardAppSettings.defaultResourceSpec.sagemakerImageVersionAlias, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: userSettings.tensorBoardAppSettings.defaultResourceSpec.sagemakerImageVersionArn, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: userSettings.tensorBoardAppSettings.defaultResourceSpec.sagemakerImageVersionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: workforce.sagemaker.aws.upbound.io}
spec:
  targets:
  - {group: sagemaker.aws.m.upbound.io, kind: Workforce}
  - {group: sagemaker.aws.upbound.io, kind: Workforce}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_workforce
    identifier: workforce_name
    client: sdk
    fields: [authenticationRequestExtraParams, authorizationEndpoint, cidrs, clientId, clientSecret, cognitoConfig, issuer, jwksUri, logoutEndpoint, oidcConfig, region, scope, securityGroupIds, sourceIpConfig, subnets, tokenEndpoint, userInfoEndpoint, userPool, vpcId, workforceVpcConfig]
  rules:
  - {exactlyOneOf: [cognitoConfig, oidcConfig], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9-]*$', from: trial}
  - {path: cognitoConfig, items: {max: 1}, from: schema}
  - {path: cognitoConfig.clientId, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: cognitoConfig.clientId, required: true, mayBeEmpty: true, from: schema}
  - {path: cognitoConfig.userPool, length: {max: 55}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: cognitoConfig.userPool, required: true, mayBeEmpty: true, from: schema}
  - {path: oidcConfig, items: {max: 1}, from: schema}
  - {path: oidcConfig.authenticationRequestExtraParams, entries: {max: 10}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: oidcConfig.authenticationRequestExtraParams, keys: true, length: {max: 512}, witness: botocore 1.45.8, from: model}
  - {path: 'oidcConfig.authenticationRequestExtraParams.*', length: {max: 512}, witness: botocore 1.45.8, from: model}
  - {path: oidcConfig.authorizationEndpoint, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: oidcConfig.authorizationEndpoint, pattern: '(?i)^https://[^/]', from: validator}
  - {path: oidcConfig.authorizationEndpoint, required: true, from: schema}
  - {path: oidcConfig.clientId, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: oidcConfig.clientId, required: true, from: schema}
  - {path: oidcConfig.clientSecret, required: true, from: schema}
  - {path: oidcConfig.issuer, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: oidcConfig.issuer, pattern: '(?i)^https://[^/]', from: validator}
  - {path: oidcConfig.issuer, required: true, from: schema}
  - {path: oidcConfig.jwksUri, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: oidcConfig.jwksUri, pattern: '(?i)^https://[^/]', from: validator}
  - {path: oidcConfig.jwksUri, required: true, from: schema}
  - {path: oidcConfig.logoutEndpoint, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: oidcConfig.logoutEndpoint, pattern: '(?i)^https://[^/]', from: validator}
  - {path: oidcConfig.logoutEndpoint, required: true, from: schema}
  - {path: oidcConfig.scope, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: oidcConfig.tokenEndpoint, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: oidcConfig.tokenEndpoint, pattern: '(?i)^https://[^/]', from: validator}
  - {path: oidcConfig.tokenEndpoint, required: true, from: schema}
  - {path: oidcConfig.userInfoEndpoint, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: oidcConfig.userInfoEndpoint, pattern: '(?i)^https://[^/]', from: validator}
  - {path: oidcConfig.userInfoEndpoint, required: true, from: schema}
  - {path: sourceIpConfig, items: {max: 1}, from: schema}
  - {path: sourceIpConfig.cidrs, format: cidr, from: validator}
  - {path: sourceIpConfig.cidrs, items: {max: 10}, witness: cfn-lint 1.64.0, from: validator}
  - {path: sourceIpConfig.cidrs, length: {min: 4, max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: sourceIpConfig.cidrs, required: true, mayBeEmpty: true, from: schema}
  - {path: workforceVpcConfig, items: {max: 1}, from: schema}
  - {path: workforceVpcConfig.securityGroupIds, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: workforceVpcConfig.securityGroupIds, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: workforceVpcConfig.subnets, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: workforceVpcConfig.subnets, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: workforceVpcConfig.vpcId, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: workteam.sagemaker.aws.upbound.io}
spec:
  targets:
  - {group: sagemaker.aws.m.upbound.io, kind: Workteam}
  - {group: sagemaker.aws.upbound.io, kind: Workteam}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_workteam
    identifier: workteam_name
    client: sdk
    computed: [workerAccessConfiguration.s3Presign.iamPolicyConstraints.sourceIp, workerAccessConfiguration.s3Presign.iamPolicyConstraints.vpcSourceIp]
    fields: [clientId, cognitoMemberDefinition, description, groups, iamPolicyConstraints, memberDefinition, notificationConfiguration, notificationTopicArn, oidcMemberDefinition, region, s3Presign, sourceIp, tags, userGroup, userPool, vpcSourceIp, workerAccessConfiguration, workforceName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: description, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: description, required: true, from: schema}
  - {path: memberDefinition, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: memberDefinition, required: true, from: schema}
  - {path: memberDefinition.cognitoMemberDefinition, items: {max: 1}, from: schema}
  - {path: memberDefinition.cognitoMemberDefinition.clientId, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: memberDefinition.cognitoMemberDefinition.clientId, required: true, mayBeEmpty: true, from: schema}
  - {path: memberDefinition.cognitoMemberDefinition.userGroup, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: memberDefinition.cognitoMemberDefinition.userGroup, required: true, mayBeEmpty: true, from: schema}
  - {path: memberDefinition.cognitoMemberDefinition.userPool, length: {max: 55}, witness: botocore 1.45.8, from: model}
  - {path: memberDefinition.cognitoMemberDefinition.userPool, required: true, mayBeEmpty: true, from: schema}
  - {path: memberDefinition.oidcMemberDefinition, items: {max: 1}, from: schema}
  - {path: memberDefinition.oidcMemberDefinition.groups, items: {max: 10}, witness: botocore 1.45.8, from: validator}
  - {path: memberDefinition.oidcMemberDefinition.groups, length: {max: 63}, witness: botocore 1.45.8, from: validator}
  - {path: memberDefinition.oidcMemberDefinition.groups, required: true, mayBeEmpty: true, from: schema}
  - {path: notificationConfiguration, items: {max: 1}, from: schema}
  - {path: notificationConfiguration.notificationTopicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: workerAccessConfiguration, items: {max: 1}, from: schema}
  - {path: workerAccessConfiguration.s3Presign, items: {max: 1}, from: schema}
  - {path: workerAccessConfiguration.s3Presign.iamPolicyConstraints, exactlyOneOf: [sourceIp, vpcSourceIp], from: validator}
  - {path: workerAccessConfiguration.s3Presign.iamPolicyConstraints, items: {max: 1}, from: schema}
  - {path: workerAccessConfiguration.s3Presign.iamPolicyConstraints.sourceIp, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: workerAccessConfiguration.s3Presign.iamPolicyConstraints.vpcSourceIp, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: workforceName, immutable: true, compare: exact, computed: false, from: code}
  - {path: workforceName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
