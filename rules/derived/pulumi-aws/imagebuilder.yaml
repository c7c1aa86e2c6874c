# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-imagebuilder-component}
spec:
  targets:
  - {pulumi: 'aws:imagebuilder:Component'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_imagebuilder_component
    client: cli
    fields: [changeDescription, data, description, kmsKeyId, name, platform, region, skipDestroy, supportedOsVersions, tags, uri, version]
  rules:
  - {exactlyOneOf: [data, uri], from: validator}
  - {path: changeDescription, immutable: true, compare: exact, computed: false, from: code}
  - {path: changeDescription, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: data, immutable: true, compare: exact, computed: true, from: code}
  - {path: data, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyId, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 126}, mayBeEmpty: false, from: validator}
  - {path: platform, allowed: [Linux, Windows, macOS], from: validator}
  - {path: platform, immutable: true, compare: exact, from: code}
  - {path: supportedOsVersions, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: supportedOsVersions, items: {max: 25}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: supportedOsVersions, length: {min: 1}, severity: warning, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: uri, immutable: true, compare: exact, computed: false, from: code}
  - {path: version, immutable: true, compare: exact, from: code}
  - {path: version, length: {max: 128}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-imagebuilder-containerrecipe}
spec:
  targets:
  - {pulumi: 'aws:imagebuilder:ContainerRecipe'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_imagebuilder_container_recipe
    client: cli
    fields: [blockDeviceMappings, componentArn, components, containerType, deleteOnTermination, description, deviceName, dockerfileTemplateData, dockerfileTemplateUri, ebs, encrypted, image, instanceConfiguration, iops, kmsKeyId, name, noDevice, parameters, parentImage, platformOverride, region, repositoryName, service, snapshotId, tags, targetRepository, throughput, value, version, virtualName, volumeSize, volumeType, workingDirectory]
  rules:
  - {exactlyOneOf: [dockerfileTemplateData, dockerfileTemplateUri], from: validator}
  - {path: components, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: components, required: true, from: schema}
  - {path: components.componentArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: components.parameters.name, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: containerType, allowed: [DOCKER], from: validator}
  - {path: containerType, immutable: true, compare: exact, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dockerfileTemplateData, immutable: true, compare: exact, computed: true, from: code}
  - {path: dockerfileTemplateData, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dockerfileTemplateUri, immutable: true, compare: exact, computed: false, from: code}
  - {path: dockerfileTemplateUri, pattern: '^[^ /]+://', mayBeEmpty: false, from: trial}
  - {path: instanceConfiguration.blockDeviceMappings, immutable: true, listType: set, severity: warning, from: code}
  - {path: instanceConfiguration.blockDeviceMappings.deviceName, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: instanceConfiguration.blockDeviceMappings.ebs.deleteOnTermination, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: instanceConfiguration.blockDeviceMappings.ebs.encrypted, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: instanceConfiguration.blockDeviceMappings.ebs.iops, range: {min: 100, max: 64000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: instanceConfiguration.blockDeviceMappings.ebs.kmsKeyId, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: instanceConfiguration.blockDeviceMappings.ebs.snapshotId, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: instanceConfiguration.blockDeviceMappings.ebs.throughput, range: {min: 125, max: 2000}, from: validator}
  - {path: instanceConfiguration.blockDeviceMappings.ebs.volumeSize, range: {min: 1, max: 16000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: instanceConfiguration.blockDeviceMappings.ebs.volumeType, allowed: [gp2, gp3, io1, io2, sc1, st1, standard], mayBeEmpty: false, from: validator}
  - {path: instanceConfiguration.blockDeviceMappings.virtualName, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: instanceConfiguration.image, immutable: true, compare: exact, computed: false, from: code}
  - {path: instanceConfiguration.image, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyId, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: parentImage, immutable: true, compare: exact, from: code}
  - {path: parentImage, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: platformOverride, allowed: [Linux, Windows], mayBeEmpty: false, from: validator}
  - {path: platformOverride, immutable: true, compare: exact, computed: false, from: code}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: targetRepository, immutable: true, compare: exact, from: code}
  - {path: targetRepository.repositoryName, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: targetRepository.service, allowed: [ECR], from: validator}
  - {path: version, immutable: true, compare: exact, from: code}
  - {path: workingDirectory, immutable: true, compare: exact, computed: false, from: code}
  - {path: workingDirectory, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-imagebuilder-distributionconfiguration}
spec:
  targets:
  - {pulumi: 'aws:imagebuilder:DistributionConfiguration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_imagebuilder_distribution_configuration
    client: cli
    fields: [accountId, amiAccountId, amiDistributionConfiguration, amiTags, containerDistributionConfiguration, containerTags, dataType, default, description, diskImageFormat, distributions, enabled, fastLaunchConfigurations, kmsKeyId, launchPermission, launchTemplate, launchTemplateConfigurations, launchTemplateId, launchTemplateName, launchTemplateVersion, licenseConfigurationArns, maxParallelLaunches, name, organizationArns, organizationalUnitArns, parameterName, region, repositoryName, roleName, s3Bucket, s3ExportConfiguration, s3Prefix, service, snapshotConfiguration, ssmParameterConfigurations, tags, targetAccountIds, targetRepository, targetResourceCount, userGroups, userIds]
  rules:
  - {path: description, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: distributions, required: true, from: schema}
  - {path: distributions.amiDistributionConfiguration.amiTags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: distributions.amiDistributionConfiguration.amiTags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'distributions.amiDistributionConfiguration.amiTags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: distributions.amiDistributionConfiguration.description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: distributions.amiDistributionConfiguration.kmsKeyId, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: distributions.amiDistributionConfiguration.launchPermission.organizationArns, items: {max: 25}, witness: botocore 1.45.8, from: model}
  - {path: distributions.amiDistributionConfiguration.launchPermission.organizationArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: distributions.amiDistributionConfiguration.launchPermission.organizationalUnitArns, items: {max: 25}, witness: botocore 1.45.8, from: model}
  - {path: distributions.amiDistributionConfiguration.launchPermission.organizationalUnitArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: distributions.amiDistributionConfiguration.launchPermission.userGroups, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: distributions.amiDistributionConfiguration.launchPermission.userIds, items: {max: 1536}, witness: botocore 1.45.8, from: model}
  - {path: distributions.amiDistributionConfiguration.launchPermission.userIds, pattern: '^\d{12}$', from: validator}
  - {path: distributions.amiDistributionConfiguration.name, length: {max: 127}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: distributions.amiDistributionConfiguration.name, pattern: '^[a-zA-Z0-9_{-]([a-zA-Z0-9 .:_{}\t\n-]*[a-zA-Z0-9_}-])?$', from: trial}
  - {path: distributions.amiDistributionConfiguration.targetAccountIds, items: {max: 1536}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: distributions.amiDistributionConfiguration.targetAccountIds, pattern: '^\d{12}$', from: validator}
  - {path: distributions.containerDistributionConfiguration.containerTags, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: distributions.containerDistributionConfiguration.description, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: distributions.containerDistributionConfiguration.targetRepository.repositoryName, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: distributions.containerDistributionConfiguration.targetRepository.service, allowed: [ECR], from: validator}
  - {path: distributions.fastLaunchConfigurations, items: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: distributions.fastLaunchConfigurations.accountId, pattern: '^\d{12}$', from: validator}
  - {path: distributions.fastLaunchConfigurations.launchTemplate.launchTemplateId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: distributions.fastLaunchConfigurations.launchTemplate.launchTemplateName, length: {min: 3, max: 125}, mayBeEmpty: false, from: validator}
  - {path: distributions.fastLaunchConfigurations.launchTemplate.launchTemplateName, pattern: '^[a-zA-Z0-9()./_-]+$', from: trial}
  - {path: distributions.fastLaunchConfigurations.launchTemplate.launchTemplateVersion, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: distributions.fastLaunchConfigurations.maxParallelLaunches, range: {min: 1, max: 10000}, from: validator}
  - {path: distributions.fastLaunchConfigurations.snapshotConfiguration.targetResourceCount, range: {min: 1, max: 10000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: distributions.launchTemplateConfigurations, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: distributions.launchTemplateConfigurations.accountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: distributions.licenseConfigurationArns, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: distributions.licenseConfigurationArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: distributions.region, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: distributions.s3ExportConfiguration.diskImageFormat, allowed: [RAW, VHD, VMDK], from: validator}
  - {path: distributions.s3ExportConfiguration.roleName, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: distributions.s3ExportConfiguration.s3Bucket, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: distributions.s3ExportConfiguration.s3Prefix, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: distributions.ssmParameterConfigurations.amiAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: distributions.ssmParameterConfigurations.dataType, allowed: ['aws:ec2:image', text], mayBeEmpty: false, from: validator}
  - {path: distributions.ssmParameterConfigurations.parameterName, length: {max: 1011}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 126}, mayBeEmpty: false, from: validator}
  - {path: region, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-imagebuilder-image}
spec:
  targets:
  - {pulumi: 'aws:imagebuilder:Image'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_imagebuilder_image
    client: cli
    fields: [containerRecipeArn, containerTags, distributionConfigurationArn, ecrConfiguration, enhancedImageMetadataEnabled, executionRole, imageRecipeArn, imageScanningConfiguration, imageScanningEnabled, imageTestsConfiguration, imageTestsEnabled, infrastructureConfigurationArn, logGroupName, loggingConfiguration, name, onFailure, parallelGroup, parameters, region, repositoryName, tags, timeoutMinutes, value, workflowArn, workflows]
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
  - {path: imageScanningConfiguration.ecrConfiguration.containerTags, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: imageScanningConfiguration.ecrConfiguration.repositoryName, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: imageTestsConfiguration, immutable: true, compare: exact, from: code}
  - {path: imageTestsConfiguration.timeoutMinutes, range: {min: 60, max: 1440}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: infrastructureConfigurationArn, immutable: true, compare: exact, from: code}
  - {path: infrastructureConfigurationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: loggingConfiguration.logGroupName, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: workflows, immutable: true, compare: exact, listType: set, from: code}
  - {path: workflows.onFailure, allowed: [ABORT, CONTINUE], mayBeEmpty: false, from: validator}
  - {path: workflows.parallelGroup, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: workflows.parallelGroup, pattern: '^[a-zA-Z0-9][a-zA-Z0-9#+_-]*$', mayBeEmpty: false, from: trial}
  - {path: workflows.parameters.name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: workflows.workflowArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-imagebuilder-imagepipeline}
spec:
  targets:
  - {pulumi: 'aws:imagebuilder:ImagePipeline'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_imagebuilder_image_pipeline
    client: cli
    fields: [containerRecipeArn, containerTags, description, distributionConfigurationArn, ecrConfiguration, enhancedImageMetadataEnabled, executionRole, imageLogGroupName, imageRecipeArn, imageScanningConfiguration, imageScanningEnabled, imageTestsConfiguration, imageTestsEnabled, infrastructureConfigurationArn, loggingConfiguration, name, onFailure, parallelGroup, parameters, pipelineExecutionStartCondition, pipelineLogGroupName, region, repositoryName, schedule, scheduleExpression, status, tags, timeoutMinutes, timezone, value, workflowArn, workflows]
  rules:
  - {exactlyOneOf: [containerRecipeArn, imageRecipeArn], from: validator}
  - {path: containerRecipeArn, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: description, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: distributionConfigurationArn, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: executionRole, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: executionRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: imageRecipeArn, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: imageScanningConfiguration.ecrConfiguration.containerTags, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: imageScanningConfiguration.ecrConfiguration.repositoryName, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: imageTestsConfiguration.timeoutMinutes, range: {min: 60, max: 1440}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: loggingConfiguration.imageLogGroupName, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: loggingConfiguration.pipelineLogGroupName, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 128}, mayBeEmpty: false, from: trial}
  - {path: name, pattern: '^[a-zA-Z0-9_-]([a-zA-Z0-9 _-]*[a-zA-Z0-9_-])?$', from: trial}
  - {path: schedule.pipelineExecutionStartCondition, allowed: [EXPRESSION_MATCH_AND_DEPENDENCY_UPDATES_AVAILABLE, EXPRESSION_MATCH_ONLY], mayBeEmpty: false, from: validator}
  - {path: schedule.scheduleExpression, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: schedule.timezone, length: {min: 3, max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: schedule.timezone, pattern: '^[0-9A-Za-z]{2,}(?:\/[0-9a-zA-z_+-]+)*', mayBeEmpty: false, from: validator}
  - {path: status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: workflows.onFailure, allowed: [ABORT, CONTINUE], mayBeEmpty: false, from: validator}
  - {path: workflows.parallelGroup, length: {max: 100}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: workflows.parameters.name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: workflows.workflowArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-imagebuilder-imagerecipe}
spec:
  targets:
  - {pulumi: 'aws:imagebuilder:ImageRecipe'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_imagebuilder_image_recipe
    client: cli
    fields: [amiTags, blockDeviceMappings, componentArn, components, deleteOnTermination, description, deviceName, ebs, encrypted, iops, kmsKeyId, name, noDevice, parameters, parentImage, region, snapshotId, systemsManagerAgent, tags, throughput, uninstallAfterBuild, userDataBase64, value, version, virtualName, volumeSize, volumeType, workingDirectory]
  rules:
  - {path: amiTags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: amiTags, immutable: true, compare: exact, computed: false, from: code}
  - {path: amiTags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'amiTags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: blockDeviceMappings, immutable: true, listType: set, severity: warning, from: code}
  - {path: blockDeviceMappings.deviceName, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: blockDeviceMappings.ebs.deleteOnTermination, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: blockDeviceMappings.ebs.encrypted, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: blockDeviceMappings.ebs.iops, range: {min: 100, max: 100000}, from: validator}
  - {path: blockDeviceMappings.ebs.kmsKeyId, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: blockDeviceMappings.ebs.snapshotId, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: blockDeviceMappings.ebs.throughput, range: {min: 125, max: 2000}, from: validator}
  - {path: blockDeviceMappings.ebs.volumeSize, range: {min: 1, max: 16000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: blockDeviceMappings.ebs.volumeType, allowed: [gp2, gp3, io1, io2, sc1, st1, standard], mayBeEmpty: false, from: validator}
  - {path: blockDeviceMappings.virtualName, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: components, required: true, from: schema}
  - {path: components.componentArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: components.parameters.name, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: parentImage, immutable: true, compare: exact, from: code}
  - {path: parentImage, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: systemsManagerAgent, immutable: true, compare: exact, from: code}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: userDataBase64, format: base64, mayBeEmpty: false, from: validator}
  - {path: userDataBase64, immutable: true, compare: exact, computed: true, from: code}
  - {path: version, immutable: true, compare: exact, from: code}
  - {path: version, length: {max: 128}, from: validator}
  - {path: workingDirectory, immutable: true, compare: exact, computed: false, from: code}
  - {path: workingDirectory, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-imagebuilder-infrastructureconfiguration}
spec:
  targets:
  - {pulumi: 'aws:imagebuilder:InfrastructureConfiguration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_imagebuilder_infrastructure_configuration
    client: cli
    fields: [availabilityZone, description, hostId, hostResourceGroupArn, httpPutResponseHopLimit, httpTokens, instanceMetadataOptions, instanceProfileName, instanceTypes, keyPair, logging, name, placement, region, resourceTags, s3BucketName, s3KeyPrefix, s3Logs, securityGroupIds, snsTopicArn, subnetId, tags, tenancy, terminateInstanceOnFailure]
  rules:
  - {path: description, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: instanceMetadataOptions.httpPutResponseHopLimit, range: {min: 1, max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: instanceMetadataOptions.httpTokens, allowed: [optional, required], mayBeEmpty: false, from: validator}
  - {path: instanceProfileName, length: {max: 1024}, from: validator}
  - {path: keyPair, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: logging.s3Logs.s3BucketName, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: logging.s3Logs.s3KeyPrefix, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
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
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-imagebuilder-lifecyclepolicy}
spec:
  targets:
  - {pulumi: 'aws:imagebuilder:LifecyclePolicy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_imagebuilder_lifecycle_policy
    client: cli
    fields: [action, amis, containers, description, exclusionRules, executionRole, filter, includeResources, isPublic, lastLaunched, name, policyDetails, recipes, region, regions, resourceSelection, resourceType, retainAtLeast, semanticVersion, sharedAccounts, snapshots, status, tagMap, tags, type, unit, value]
  rules:
  - {path: description, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: executionRole, format: arn, from: validator}
  - {path: executionRole, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, from: code}
  - {path: name, pattern: '^[-_A-Za-z-0-9][-_A-Za-z0-9 ]{1,126}[-_A-Za-z-0-9]$', mayBeEmpty: false, from: validator}
  - {path: policyDetails, items: {max: 3}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: policyDetails, required: true, from: validator}
  - {path: policyDetails.action.type, allowed: [DELETE, DEPRECATE, DISABLE], from: validator}
  - {path: policyDetails.exclusionRules.amis.lastLaunched.unit, allowed: [DAYS, MONTHS, WEEKS, YEARS], from: validator}
  - {path: policyDetails.exclusionRules.amis.lastLaunched.value, range: {min: 1, max: 365}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: policyDetails.exclusionRules.amis.regions, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: policyDetails.exclusionRules.amis.sharedAccounts, items: {max: 1536}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: policyDetails.exclusionRules.amis.tagMap, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: policyDetails.exclusionRules.amis.tagMap, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'policyDetails.exclusionRules.amis.tagMap.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: policyDetails.exclusionRules.tagMap, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: policyDetails.exclusionRules.tagMap, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'policyDetails.exclusionRules.tagMap.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: policyDetails.filter.retainAtLeast, range: {min: 1, max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: policyDetails.filter.type, allowed: [AGE, COUNT], from: validator}
  - {path: policyDetails.filter.unit, allowed: [DAYS, MONTHS, WEEKS, YEARS], from: validator}
  - {path: policyDetails.filter.value, range: {min: 1, max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: resourceSelection.recipes, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: resourceSelection.recipes.name, pattern: '^[-_A-Za-z-0-9][-_A-Za-z0-9 ]{1,126}[-_A-Za-z-0-9]$', from: validator}
  - {path: resourceSelection.recipes.semanticVersion, pattern: '^(?:[0-9]+|x)\.(?:[0-9]+|x)\.(?:[0-9]+|x)$', from: validator}
  - {path: resourceSelection.tagMap, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: resourceSelection.tagMap, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'resourceSelection.tagMap.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: resourceType, allowed: [AMI_IMAGE, CONTAINER_IMAGE], from: validator}
  - {path: status, allowed: [DISABLED, ENABLED], from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-imagebuilder-workflow}
spec:
  targets:
  - {pulumi: 'aws:imagebuilder:Workflow'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_imagebuilder_workflow
    client: cli
    fields: [changeDescription, data, description, kmsKeyId, name, region, tags, type, uri, version]
  rules:
  - {exactlyOneOf: [data, uri], from: validator}
  - {path: changeDescription, immutable: true, compare: exact, computed: false, from: code}
  - {path: changeDescription, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: data, immutable: true, compare: exact, computed: true, from: code}
  - {path: data, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyId, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: type, allowed: [BUILD, DISTRIBUTION, TEST], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: uri, immutable: true, compare: exact, computed: false, from: code}
  - {path: version, immutable: true, compare: exact, from: code}
