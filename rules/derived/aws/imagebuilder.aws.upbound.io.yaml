# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: component.imagebuilder.aws.upbound.io}
spec:
  targets:
  - {group: imagebuilder.aws.m.upbound.io, kind: Component}
  - {group: imagebuilder.aws.upbound.io, kind: Component}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_imagebuilder_component
    client: sdk
    computed: [data]
    fields: [changeDescription, data, description, kmsKeyId, name, platform, region, skipDestroy, supportedOsVersions, tags, uri, version]
  rules:
  - {exactlyOneOf: [data, uri], from: validator}
  - {path: changeDescription, immutable: true, compare: exact, computed: false, from: code}
  - {path: changeDescription, length: {max: 128}, mayBeEmpty: false, doubt: wider-model, from: validator}
  - {path: data, immutable: true, compare: exact, computed: true, from: code}
  - {path: data, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyId, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 126}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: platform, allowed: [Linux, Windows, macOS], from: validator}
  - {path: platform, immutable: true, compare: exact, from: code}
  - {path: platform, required: true, from: schema}
  - {path: supportedOsVersions, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: supportedOsVersions, items: {max: 25}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: supportedOsVersions, length: {min: 1}, severity: warning, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: uri, immutable: true, compare: exact, computed: false, from: code}
  - {path: version, immutable: true, compare: exact, from: code}
  - {path: version, length: {max: 128}, from: validator}
  - {path: version, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: containerrecipe.imagebuilder.aws.upbound.io}
spec:
  targets:
  - {group: imagebuilder.aws.m.upbound.io, kind: ContainerRecipe}
  - {group: imagebuilder.aws.upbound.io, kind: ContainerRecipe}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_imagebuilder_container_recipe
    client: sdk
    computed: [dockerfileTemplateData]
    fields: [blockDeviceMapping, component, componentArn, containerType, deleteOnTermination, description, deviceName, dockerfileTemplateData, dockerfileTemplateUri, ebs, encrypted, image, instanceConfiguration, iops, kmsKeyId, name, noDevice, parameter, parentImage, platformOverride, region, repositoryName, service, snapshotId, tags, targetRepository, throughput, value, version, virtualName, volumeSize, volumeType, workingDirectory]
  rules:
  - {exactlyOneOf: [dockerfileTemplateData, dockerfileTemplateUri], from: validator}
  - {path: component, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: component, required: true, from: schema}
  - {path: component.componentArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: component.componentArn, required: true, mayBeEmpty: true, from: schema}
  - {path: component.parameter.name, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: component.parameter.name, required: true, from: schema}
  - {path: component.parameter.value, required: true, mayBeEmpty: true, from: schema}
  - {path: containerType, allowed: [DOCKER], from: validator}
  - {path: containerType, immutable: true, compare: exact, from: code}
  - {path: containerType, required: true, from: schema}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dockerfileTemplateData, immutable: true, compare: exact, computed: true, from: code}
  - {path: dockerfileTemplateData, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dockerfileTemplateUri, immutable: true, compare: exact, computed: false, from: code}
  - {path: dockerfileTemplateUri, pattern: '^[^ /]+://', mayBeEmpty: false, from: trial}
  - {path: instanceConfiguration, items: {max: 1}, from: schema}
  - {path: instanceConfiguration.blockDeviceMapping, immutable: true, listType: set, severity: warning, from: code}
  - {path: instanceConfiguration.blockDeviceMapping.deviceName, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: instanceConfiguration.blockDeviceMapping.ebs, items: {max: 1}, from: schema}
  - {path: instanceConfiguration.blockDeviceMapping.ebs.deleteOnTermination, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: instanceConfiguration.blockDeviceMapping.ebs.encrypted, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: instanceConfiguration.blockDeviceMapping.ebs.iops, range: {min: 100, max: 64000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: instanceConfiguration.blockDeviceMapping.ebs.iops, wholeNumber: true, from: validator}
  - {path: instanceConfiguration.blockDeviceMapping.ebs.kmsKeyId, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: instanceConfiguration.blockDeviceMapping.ebs.snapshotId, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: instanceConfiguration.blockDeviceMapping.ebs.throughput, range: {min: 125, max: 2000}, from: validator}
  - {path: instanceConfiguration.blockDeviceMapping.ebs.throughput, wholeNumber: true, from: validator}
  - {path: instanceConfiguration.blockDeviceMapping.ebs.volumeSize, range: {min: 1, max: 16000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: instanceConfiguration.blockDeviceMapping.ebs.volumeSize, wholeNumber: true, from: validator}
  - {path: instanceConfiguration.blockDeviceMapping.ebs.volumeType, allowed: [gp2, gp3, io1, io2, sc1, st1, standard], mayBeEmpty: false, from: validator}
  - {path: instanceConfiguration.blockDeviceMapping.virtualName, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: instanceConfiguration.image, immutable: true, compare: exact, computed: false, from: code}
  - {path: instanceConfiguration.image, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyId, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: parentImage, immutable: true, compare: exact, from: code}
  - {path: parentImage, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: parentImage, required: true, from: schema}
  - {path: platformOverride, allowed: [Linux, Windows], mayBeEmpty: false, from: validator}
  - {path: platformOverride, immutable: true, compare: exact, computed: false, from: code}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: targetRepository, immutable: true, compare: exact, from: code}
  - {path: targetRepository, items: {max: 1}, from: schema}
  - {path: targetRepository, required: true, from: schema}
  - {path: targetRepository.repositoryName, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: targetRepository.repositoryName, required: true, from: schema}
  - {path: targetRepository.service, allowed: [ECR], from: validator}
  - {path: targetRepository.service, required: true, from: schema}
  - {path: version, immutable: true, compare: exact, from: code}
  - {path: version, required: true, mayBeEmpty: true, from: schema}
  - {path: workingDirectory, immutable: true, compare: exact, computed: false, from: code}
  - {path: workingDirectory, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: distributionconfiguration.imagebuilder.aws.upbound.io}
spec:
  targets:
  - {group: imagebuilder.aws.m.upbound.io, kind: DistributionConfiguration}
  - {group: imagebuilder.aws.upbound.io, kind: DistributionConfiguration}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_imagebuilder_distribution_configuration
    client: sdk
    fields: [accountId, amiAccountId, amiDistributionConfiguration, amiTags, containerDistributionConfiguration, containerTags, dataType, default, description, diskImageFormat, distribution, enabled, fastLaunchConfiguration, kmsKeyId, launchPermission, launchTemplate, launchTemplateConfiguration, launchTemplateId, launchTemplateName, launchTemplateVersion, licenseConfigurationArns, maxParallelLaunches, name, organizationArns, organizationalUnitArns, parameterName, region, repositoryName, roleName, s3Bucket, s3ExportConfiguration, s3Prefix, service, snapshotConfiguration, ssmParameterConfiguration, tags, targetAccountIds, targetRepository, targetResourceCount, userGroups, userIds]
  rules:
  - {path: description, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: distribution, required: true, from: schema}
  - {path: distribution.amiDistributionConfiguration, items: {max: 1}, from: schema}
  - {path: distribution.amiDistributionConfiguration.amiTags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: distribution.amiDistributionConfiguration.amiTags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'distribution.amiDistributionConfiguration.amiTags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: distribution.amiDistributionConfiguration.description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: distribution.amiDistributionConfiguration.kmsKeyId, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: distribution.amiDistributionConfiguration.launchPermission, items: {max: 1}, from: schema}
  - {path: distribution.amiDistributionConfiguration.launchPermission.organizationArns, items: {max: 25}, witness: botocore 1.45.8, from: model}
  - {path: distribution.amiDistributionConfiguration.launchPermission.organizationArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: distribution.amiDistributionConfiguration.launchPermission.organizationalUnitArns, items: {max: 25}, witness: botocore 1.45.8, from: model}
  - {path: distribution.amiDistributionConfiguration.launchPermission.organizationalUnitArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: distribution.amiDistributionConfiguration.launchPermission.userGroups, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: distribution.amiDistributionConfiguration.launchPermission.userIds, items: {max: 1536}, witness: botocore 1.45.8, from: model}
  - {path: distribution.amiDistributionConfiguration.launchPermission.userIds, pattern: '^\d{12}$', from: validator}
  - {path: distribution.amiDistributionConfiguration.name, length: {max: 127}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: distribution.amiDistributionConfiguration.name, pattern: '^[a-zA-Z0-9_{-]([a-zA-Z0-9 .:_{}\t\n-]*[a-zA-Z0-9_}-])?$', from: trial}
  - {path: distribution.amiDistributionConfiguration.targetAccountIds, items: {max: 1536}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: distribution.amiDistributionConfiguration.targetAccountIds, pattern: '^\d{12}$', from: validator}
  - {path: distribution.containerDistributionConfiguration, items: {max: 1}, from: schema}
  - {path: distribution.containerDistributionConfiguration.containerTags, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: distribution.containerDistributionConfiguration.description, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: distribution.containerDistributionConfiguration.targetRepository, items: {max: 1}, from: schema}
  - {path: distribution.containerDistributionConfiguration.targetRepository, required: true, from: schema}
  - {path: distribution.containerDistributionConfiguration.targetRepository.repositoryName, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: distribution.containerDistributionConfiguration.targetRepository.repositoryName, required: true, from: schema}
  - {path: distribution.containerDistributionConfiguration.targetRepository.service, allowed: [ECR], from: validator}
  - {path: distribution.containerDistributionConfiguration.targetRepository.service, required: true, from: schema}
  - {path: distribution.fastLaunchConfiguration, items: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: distribution.fastLaunchConfiguration.accountId, pattern: '^\d{12}$', from: validator}
  - {path: distribution.fastLaunchConfiguration.accountId, required: true, from: schema}
  - {path: distribution.fastLaunchConfiguration.enabled, required: true, doubt: zero-value, from: schema}
  - {path: distribution.fastLaunchConfiguration.launchTemplate, items: {max: 1}, from: schema}
  - {path: distribution.fastLaunchConfiguration.launchTemplate.launchTemplateId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: distribution.fastLaunchConfiguration.launchTemplate.launchTemplateName, length: {min: 3, max: 125}, mayBeEmpty: false, doubt: wider-model, from: validator}
  - {path: distribution.fastLaunchConfiguration.launchTemplate.launchTemplateName, pattern: '^[a-zA-Z0-9()./_-]+$', from: trial}
  - {path: distribution.fastLaunchConfiguration.launchTemplate.launchTemplateVersion, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: distribution.fastLaunchConfiguration.maxParallelLaunches, range: {min: 1, max: 10000}, from: validator}
  - {path: distribution.fastLaunchConfiguration.maxParallelLaunches, wholeNumber: true, from: validator}
  - {path: distribution.fastLaunchConfiguration.snapshotConfiguration, items: {max: 1}, from: schema}
  - {path: distribution.fastLaunchConfiguration.snapshotConfiguration.targetResourceCount, range: {min: 1, max: 10000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: distribution.fastLaunchConfiguration.snapshotConfiguration.targetResourceCount, wholeNumber: true, from: validator}
  - {path: distribution.launchTemplateConfiguration, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: distribution.launchTemplateConfiguration.accountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: distribution.launchTemplateConfiguration.launchTemplateId, required: true, from: schema}
  - {path: distribution.licenseConfigurationArns, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: distribution.licenseConfigurationArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: distribution.region, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: distribution.region, required: true, mayBeEmpty: true, from: schema}
  - {path: distribution.s3ExportConfiguration, items: {max: 1}, from: schema}
  - {path: distribution.s3ExportConfiguration.diskImageFormat, allowed: [RAW, VHD, VMDK], from: validator}
  - {path: distribution.s3ExportConfiguration.diskImageFormat, required: true, from: schema}
  - {path: distribution.s3ExportConfiguration.roleName, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: distribution.s3ExportConfiguration.roleName, required: true, from: schema}
  - {path: distribution.s3ExportConfiguration.s3Bucket, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: distribution.s3ExportConfiguration.s3Bucket, required: true, from: schema}
  - {path: distribution.s3ExportConfiguration.s3Prefix, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: distribution.ssmParameterConfiguration.amiAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: distribution.ssmParameterConfiguration.dataType, allowed: ['aws:ec2:image', text], mayBeEmpty: false, from: validator}
  - {path: distribution.ssmParameterConfiguration.parameterName, length: {max: 1011}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: distribution.ssmParameterConfiguration.parameterName, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 126}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: region, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: image.imagebuilder.aws.upbound.io}
spec:
  targets:
  - {group: imagebuilder.aws.m.upbound.io, kind: Image}
  - {group: imagebuilder.aws.upbound.io, kind: Image}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_imagebuilder_image
    client: sdk
    fields: [containerRecipeArn, containerTags, distributionConfigurationArn, ecrConfiguration, enhancedImageMetadataEnabled, executionRole, imageRecipeArn, imageScanningConfiguration, imageScanningEnabled, imageTestsConfiguration, imageTestsEnabled, infrastructureConfigurationArn, logGroupName, loggingConfiguration, name, onFailure, parallelGroup, parameter, region, repositoryName, tags, timeoutMinutes, value, workflow, workflowArn]
  rules:
  - {exactlyOneOf: [containerRecipeArn, imageRecipeArn], from: validator}
  - {path: containerRecipeArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: containerRecipeArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: distributionConfigurationArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: distributionConfigurationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: enhancedImageMetadataEnabled, immutable: true, compare: exact, default: true, from: code}
  - {path: executionRole, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: executionRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: imageRecipeArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: imageRecipeArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: imageScanningConfiguration, items: {max: 1}, from: schema}
  - {path: imageScanningConfiguration.ecrConfiguration, items: {max: 1}, from: schema}
  - {path: imageScanningConfiguration.ecrConfiguration.containerTags, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: imageScanningConfiguration.ecrConfiguration.repositoryName, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: imageTestsConfiguration, immutable: true, compare: exact, from: code}
  - {path: imageTestsConfiguration, items: {max: 1}, from: schema}
  - {path: imageTestsConfiguration.timeoutMinutes, range: {min: 60, max: 1440}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: imageTestsConfiguration.timeoutMinutes, wholeNumber: true, from: validator}
  - {path: infrastructureConfigurationArn, immutable: true, compare: exact, from: code}
  - {path: infrastructureConfigurationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: infrastructureConfigurationArn, required: true, mayBeEmpty: true, from: schema}
  - {path: loggingConfiguration, items: {max: 1}, from: schema}
  - {path: loggingConfiguration.logGroupName, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: loggingConfiguration.logGroupName, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: workflow, immutable: true, compare: exact, listType: set, from: code}
  - {path: workflow.onFailure, allowed: [ABORT, CONTINUE], mayBeEmpty: false, from: validator}
  - {path: workflow.parallelGroup, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: workflow.parallelGroup, pattern: '^[a-zA-Z0-9][a-zA-Z0-9#+_-]*$', mayBeEmpty: false, from: trial}
  - {path: workflow.parameter.name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: workflow.parameter.name, required: true, from: schema}
  - {path: workflow.parameter.value, required: true, mayBeEmpty: true, from: schema}
  - {path: workflow.workflowArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: workflow.workflowArn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: imagepipeline.imagebuilder.aws.upbound.io}
spec:
  targets:
  - {group: imagebuilder.aws.m.upbound.io, kind: ImagePipeline}
  - {group: imagebuilder.aws.upbound.io, kind: ImagePipeline}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_imagebuilder_image_pipeline
    client: sdk
    fields: [containerRecipeArn, containerTags, description, distributionConfigurationArn, ecrConfiguration, enhancedImageMetadataEnabled, executionRole, imageLogGroupName, imageRecipeArn, imageScanningConfiguration, imageScanningEnabled, imageTestsConfiguration, imageTestsEnabled, infrastructureConfigurationArn, loggingConfiguration, name, onFailure, parallelGroup, parameter, pipelineExecutionStartCondition, pipelineLogGroupName, region, repositoryName, schedule, scheduleExpression, status, tags, timeoutMinutes, timezone, value, workflow, workflowArn]
  rules:
  - {exactlyOneOf: [containerRecipeArn, imageRecipeArn], from: validator}
  - {path: containerRecipeArn, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: description, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: distributionConfigurationArn, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: executionRole, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: executionRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: imageRecipeArn, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: imageScanningConfiguration, items: {max: 1}, from: schema}
  - {path: imageScanningConfiguration.ecrConfiguration, items: {max: 1}, from: schema}
  - {path: imageScanningConfiguration.ecrConfiguration.containerTags, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: imageScanningConfiguration.ecrConfiguration.repositoryName, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: imageTestsConfiguration, items: {max: 1}, from: schema}
  - {path: imageTestsConfiguration.timeoutMinutes, range: {min: 60, max: 1440}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: imageTestsConfiguration.timeoutMinutes, wholeNumber: true, from: validator}
  - {path: infrastructureConfigurationArn, required: true, from: schema}
  - {path: loggingConfiguration, items: {max: 1}, from: schema}
  - {path: loggingConfiguration.imageLogGroupName, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: loggingConfiguration.pipelineLogGroupName, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 128}, from: trial}
  - {path: name, pattern: '^[a-zA-Z0-9_-]([a-zA-Z0-9 _-]*[a-zA-Z0-9_-])?$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: schedule, items: {max: 1}, from: schema}
  - {path: schedule.pipelineExecutionStartCondition, allowed: [EXPRESSION_MATCH_AND_DEPENDENCY_UPDATES_AVAILABLE, EXPRESSION_MATCH_ONLY], mayBeEmpty: false, from: validator}
  - {path: schedule.scheduleExpression, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: schedule.scheduleExpression, required: true, from: schema}
  - {path: schedule.timezone, length: {min: 3, max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: schedule.timezone, pattern: '^[0-9A-Za-z]{2,}(?:\/[0-9a-zA-z_+-]+)*', mayBeEmpty: false, from: validator}
  - {path: status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: workflow.onFailure, allowed: [ABORT, CONTINUE], mayBeEmpty: false, from: validator}
  - {path: workflow.parallelGroup, length: {max: 100}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: workflow.parameter.name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: workflow.parameter.name, required: true, from: schema}
  - {path: workflow.parameter.value, required: true, mayBeEmpty: true, from: schema}
  - {path: workflow.workflowArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: workflow.workflowArn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: imagerecipe.imagebuilder.aws.upbound.io}
spec:
  targets:
  - {group: imagebuilder.aws.m.upbound.io, kind: ImageRecipe}
  - {group: imagebuilder.aws.upbound.io, kind: ImageRecipe}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_imagebuilder_image_recipe
    client: sdk
    fields: [amiTags, blockDeviceMapping, component, componentArn, deleteOnTermination, description, deviceName, ebs, encrypted, iops, kmsKeyId, name, noDevice, parameter, parentImage, region, snapshotId, systemsManagerAgent, tags, throughput, uninstallAfterBuild, userDataBase64, value, version, virtualName, volumeSize, volumeType, workingDirectory]
  rules:
  - {path: amiTags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: amiTags, immutable: true, compare: exact, computed: false, from: code}
  - {path: amiTags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'amiTags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: blockDeviceMapping, immutable: true, listType: set, severity: warning, from: code}
  - {path: blockDeviceMapping.deviceName, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: blockDeviceMapping.ebs, items: {max: 1}, from: schema}
  - {path: blockDeviceMapping.ebs.deleteOnTermination, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: blockDeviceMapping.ebs.encrypted, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: blockDeviceMapping.ebs.iops, range: {min: 100, max: 100000}, from: validator}
  - {path: blockDeviceMapping.ebs.iops, wholeNumber: true, from: validator}
  - {path: blockDeviceMapping.ebs.kmsKeyId, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: blockDeviceMapping.ebs.snapshotId, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: blockDeviceMapping.ebs.throughput, range: {min: 125, max: 2000}, from: validator}
  - {path: blockDeviceMapping.ebs.throughput, wholeNumber: true, from: validator}
  - {path: blockDeviceMapping.ebs.volumeSize, range: {min: 1, max: 16000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: blockDeviceMapping.ebs.volumeSize, wholeNumber: true, from: validator}
  - {path: blockDeviceMapping.ebs.volumeType, allowed: [gp2, gp3, io1, io2, sc1, st1, standard], mayBeEmpty: false, from: validator}
  - {path: blockDeviceMapping.virtualName, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: component, required: true, from: schema}
  - {path: component.componentArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: component.componentArn, required: true, mayBeEmpty: true, from: schema}
  - {path: component.parameter.name, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: component.parameter.name, required: true, from: schema}
  - {path: component.parameter.value, required: true, mayBeEmpty: true, from: schema}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: parentImage, immutable: true, compare: exact, from: code}
  - {path: parentImage, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: parentImage, required: true, from: schema}
  - {path: systemsManagerAgent, immutable: true, compare: exact, from: code}
  - {path: systemsManagerAgent, items: {max: 1}, from: schema}
  - {path: systemsManagerAgent.uninstallAfterBuild, required: true, doubt: zero-value, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: userDataBase64, format: base64, mayBeEmpty: false, from: validator}
  - {path: userDataBase64, immutable: true, compare: exact, computed: true, from: code}
  - {path: version, immutable: true, compare: exact, from: code}
  - {path: version, length: {max: 128}, from: validator}
  - {path: version, required: true, from: schema}
  - {path: workingDirectory, immutable: true, compare: exact, computed: false, from: code}
  - {path: workingDirectory, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: infrastructureconfiguration.imagebuilder.aws.upbound.io}
spec:
  targets:
  - {group: imagebuilder.aws.m.upbound.io, kind: InfrastructureConfiguration}
  - {group: imagebuilder.aws.upbound.io, kind: InfrastructureConfiguration}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_imagebuilder_infrastructure_configuration
    client: sdk
    fields: [availabilityZone, description, hostId, hostResourceGroupArn, httpPutResponseHopLimit, httpTokens, instanceMetadataOptions, instanceProfileName, instanceTypes, keyPair, logging, name, placement, region, resourceTags, s3BucketName, s3KeyPrefix, s3Logs, securityGroupIds, snsTopicArn, subnetId, tags, tenancy, terminateInstanceOnFailure]
  rules:
  - {path: description, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: instanceMetadataOptions, items: {max: 1}, from: schema}
  - {path: instanceMetadataOptions.httpPutResponseHopLimit, range: {min: 1, max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: instanceMetadataOptions.httpPutResponseHopLimit, wholeNumber: true, from: validator}
  - {path: instanceMetadataOptions.httpTokens, allowed: [optional, required], mayBeEmpty: false, from: validator}
  - {path: instanceProfileName, length: {max: 1024}, from: validator}
  - {path: instanceProfileName, required: true, from: schema}
  - {path: keyPair, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: logging, items: {max: 1}, from: schema}
  - {path: logging.s3Logs, items: {max: 1}, from: schema}
  - {path: logging.s3Logs, required: true, from: schema}
  - {path: logging.s3Logs.s3BucketName, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: logging.s3Logs.s3BucketName, required: true, from: schema}
  - {path: logging.s3Logs.s3KeyPrefix, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: placement, items: {max: 1}, from: schema}
  - {path: placement.availabilityZone, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: placement.hostId, forbids: [hostResourceGroupArn], from: validator}
  - {path: placement.hostId, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: placement.hostResourceGroupArn, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: placement.hostResourceGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: placement.tenancy, allowed: [dedicated, default, host], mayBeEmpty: false, from: validator}
  - {path: resourceTags, entries: {max: 30}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: resourceTags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'resourceTags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: securityGroupIds, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: snsTopicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: subnetId, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
