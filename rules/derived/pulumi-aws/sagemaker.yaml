# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sagemaker-algorithm}
spec:
  targets:
  - {pulumi: 'aws:sagemaker:Algorithm'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_algorithm
    client: cli
    fields: [accept, acceptEula, additionalS3DataSource, algorithmDescription, algorithmName, assembleWith, attributeNames, baseModel, batchStrategy, categoricalParameterRangeSpecification, certifyForMarketplace, channelName, compressionType, containerHostname, containers, contentType, continuousParameterRangeSpecification, create, dataInputConfig, dataSource, defaultValue, delete, description, directoryPath, enableMultipleJobs, environment, etag, fileSystemAccessMode, fileSystemDataSource, fileSystemId, fileSystemType, framework, frameworkVersion, hubAccessConfig, hubContentArn, hubContentName, hubContentVersion, hyperParameters, image, imageDigest, inferenceSpecification, inputDataConfigs, inputMode, instanceCount, instanceGroupName, instanceGroupNames, instanceGroups, instancePlacementConfig, instanceType, integerParameterRangeSpecification, isCheckpoint, isRequired, isTunable, keepAlivePeriodInSeconds, kmsKeyId, manifestEtag, manifestS3Uri, maxConcurrentTransforms, maxPayloadInMb, maxPendingTimeInSeconds, maxRuntimeInSeconds, maxValue, maxWaitTimeInSeconds, metricDefinitions, metricName, minValue, modelAccessConfig, modelDataEtag, modelDataSource, modelDataUrl, modelInput, name, nearestModelName, outputDataConfig, placementSpecifications, productId, profileName, range, recipeName, recordWrapperType, regex, region, resourceConfig, s3DataDistributionType, s3DataSource, s3DataType, s3OutputPath, s3Uri, seed, shuffleConfig, splitType, stoppingCondition, supportedCompressionTypes, supportedContentTypes, supportedHyperParameters, supportedInputModes, supportedRealtimeInferenceInstanceTypes, supportedResponseMimeTypes, supportedTrainingInstanceTypes, supportedTransformInstanceTypes, supportedTuningJobObjectiveMetrics, supportsDistributedTraining, tags, timeouts, trainingChannels, trainingImage, trainingImageDigest, trainingInputMode, trainingJobDefinition, trainingPlanArn, trainingSpecification, transformAmiVersion, transformInput, transformJobDefinition, transformOutput, transformResources, type, ultraServerId, validationProfiles, validationRole, validationSpecification, values, volumeKmsKeyId, volumeSizeInGb]
  rules:
  - {path: algorithmDescription, immutable: true, computed: false, from: code}
  - {path: algorithmDescription, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: algorithmName, immutable: true, from: code}
  - {path: algorithmName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: algorithmName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: certifyForMarketplace, immutable: true, computed: true, from: code}
  - {path: inferenceSpecification, immutable: true, listType: ordered, from: code}
  - {path: inferenceSpecification.containers, items: {max: 15}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: inferenceSpecification.containers, required: true, from: validator}
  - {path: inferenceSpecification.containers.additionalS3DataSource.compressionType, allowed: [Gzip, None], from: validator}
  - {path: inferenceSpecification.containers.additionalS3DataSource.s3DataType, allowed: [S3Object, S3Prefix], from: validator}
  - {path: inferenceSpecification.containers.additionalS3DataSource.s3Uri, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: inferenceSpecification.containers.additionalS3DataSource.s3Uri, pattern: '^[^ /]+://', from: validator}
  - {path: inferenceSpecification.containers.baseModel.hubContentName, length: {max: 63}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: inferenceSpecification.containers.baseModel.hubContentVersion, format: [ip, cidr], from: trial}
  - {path: inferenceSpecification.containers.baseModel.hubContentVersion, length: {min: 5, max: 14}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: inferenceSpecification.containers.baseModel.recipeName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: inferenceSpecification.containers.containerHostname, length: {max: 63}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: inferenceSpecification.containers.environment, entries: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: inferenceSpecification.containers.environment, keys: true, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: 'inferenceSpecification.containers.environment.*', length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: inferenceSpecification.containers.frameworkVersion, length: {min: 3, max: 10}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: inferenceSpecification.containers.frameworkVersion, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: inferenceSpecification.containers.image, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: inferenceSpecification.containers.imageDigest, length: {max: 72}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: inferenceSpecification.containers.modelDataSource.s3DataSource.compressionType, allowed: [Gzip, None], from: validator}
  - {path: inferenceSpecification.containers.modelDataSource.s3DataSource.hubAccessConfig.hubContentArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: inferenceSpecification.containers.modelDataSource.s3DataSource.hubAccessConfig.hubContentArn, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: inferenceSpecification.containers.modelDataSource.s3DataSource.manifestS3Uri, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: inferenceSpecification.containers.modelDataSource.s3DataSource.manifestS3Uri, pattern: '^[^ /]+://', from: validator}
  - {path: inferenceSpecification.containers.modelDataSource.s3DataSource.s3DataType, allowed: [S3Object, S3Prefix], from: validator}
  - {path: inferenceSpecification.containers.modelDataSource.s3DataSource.s3Uri, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: inferenceSpecification.containers.modelDataSource.s3DataSource.s3Uri, pattern: '^[^ /]+://', from: validator}
  - {path: inferenceSpecification.containers.modelDataUrl, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: inferenceSpecification.containers.modelDataUrl, pattern: '^[^ /]+://', from: validator}
  - {path: inferenceSpecification.containers.modelInput.dataInputConfig, length: {max: 63}, mayBeEmpty: false, from: validator}
  - {path: inferenceSpecification.containers.productId, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: inferenceSpecification.supportedContentTypes, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: inferenceSpecification.supportedRealtimeInferenceInstanceTypes, allowed: [ml.c4.2xlarge, ml.c4.4xlarge, ml.c4.8xlarge, ml.c4.large, ml.c4.xlarge, ml.c5.18xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.large, ml.c5.xlarge, ml.c5d.18xlarge, ml.c5d.2xlarge, ml.c5d.4xlarge, ml.c5d.9xlarge, ml.c5d.large, ml.c5d.xlarge, ml.c6g.12xlarge, ml.c6g.16xlarge, ml.c6g.2xlarge, ml.c6g.4xlarge, ml.c6g.8xlarge, ml.c6g.large, ml.c6g.xlarge, ml.c6gd.12xlarge, ml.c6gd.16xlarge, ml.c6gd.2xlarge, ml.c6gd.4xlarge, ml.c6gd.8xlarge, ml.c6gd.large, ml.c6gd.xlarge, ml.c6gn.12xlarge, ml.c6gn.16xlarge, ml.c6gn.2xlarge, ml.c6gn.4xlarge, ml.c6gn.8xlarge, ml.c6gn.large, ml.c6gn.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6in.12xlarge, ml.c6in.16xlarge, ml.c6in.24xlarge, ml.c6in.2xlarge, ml.c6in.32xlarge, ml.c6in.4xlarge, ml.c6in.8xlarge, ml.c6in.large, ml.c6in.xlarge, ml.c7g.12xlarge, ml.c7g.16xlarge, ml.c7g.2xlarge, ml.c7g.4xlarge, ml.c7g.8xlarge, ml.c7g.large, ml.c7g.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.c8g.12xlarge, ml.c8g.16xlarge, ml.c8g.24xlarge, ml.c8g.2xlarge, ml.c8g.48xlarge, ml.c8g.4xlarge, ml.c8g.8xlarge, ml.c8g.large, ml.c8g.medium, ml.c8g.xlarge, ml.dl1.24xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.g7e.12xlarge, ml.g7e.24xlarge, ml.g7e.2xlarge, ml.g7e.48xlarge, ml.g7e.4xlarge, ml.g7e.8xlarge, ml.inf1.24xlarge, ml.inf1.2xlarge, ml.inf1.6xlarge, ml.inf1.xlarge, ml.inf2.24xlarge, ml.inf2.48xlarge, ml.inf2.8xlarge, ml.inf2.xlarge, ml.m4.10xlarge, ml.m4.16xlarge, ml.m4.2xlarge, ml.m4.4xlarge, ml.m4.xlarge, ml.m5.12xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.large, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6g.12xlarge, ml.m6g.16xlarge, ml.m6g.2xlarge, ml.m6g.4xlarge, ml.m6g.8xlarge, ml.m6g.large, ml.m6g.xlarge, ml.m6gd.12xlarge, ml.m6gd.16xlarge, ml.m6gd.2xlarge, ml.m6gd.4xlarge, ml.m6gd.8xlarge, ml.m6gd.large, ml.m6gd.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.m8g.12xlarge, ml.m8g.16xlarge, ml.m8g.24xlarge, ml.m8g.2xlarge, ml.m8g.48xlarge, ml.m8g.4xlarge, ml.m8g.8xlarge, ml.m8g.large, ml.m8g.medium, ml.m8g.xlarge, ml.p2.16xlarge, ml.p2.8xlarge, ml.p2.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5e.48xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.p6-b300.48xlarge, ml.p6e-gb200.36xlarge, ml.r5.12xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.large, ml.r5.xlarge, ml.r5d.12xlarge, ml.r5d.24xlarge, ml.r5d.2xlarge, ml.r5d.4xlarge, ml.r5d.large, ml.r5d.xlarge, ml.r6g.12xlarge, ml.r6g.16xlarge, ml.r6g.2xlarge, ml.r6g.4xlarge, ml.r6g.8xlarge, ml.r6g.large, ml.r6g.xlarge, ml.r6gd.12xlarge, ml.r6gd.16xlarge, ml.r6gd.2xlarge, ml.r6gd.4xlarge, ml.r6gd.8xlarge, ml.r6gd.large, ml.r6gd.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r7gd.12xlarge, ml.r7gd.16xlarge, ml.r7gd.2xlarge, ml.r7gd.4xlarge, ml.r7gd.8xlarge, ml.r7gd.large, ml.r7gd.medium, ml.r7gd.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.r8g.12xlarge, ml.r8g.16xlarge, ml.r8g.24xlarge, ml.r8g.2xlarge, ml.r8g.48xlarge, ml.r8g.4xlarge, ml.r8g.8xlarge, ml.r8g.large, ml.r8g.medium, ml.r8g.xlarge, ml.t2.2xlarge, ml.t2.large, ml.t2.medium, ml.t2.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, ml.trn2.48xlarge], from: validator}
  - {path: inferenceSpecification.supportedResponseMimeTypes, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: inferenceSpecification.supportedTransformInstanceTypes, allowed: [ml.c4.2xlarge, ml.c4.4xlarge, ml.c4.8xlarge, ml.c4.xlarge, ml.c5.18xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.inf2.24xlarge, ml.inf2.48xlarge, ml.inf2.8xlarge, ml.inf2.xlarge, ml.m4.10xlarge, ml.m4.16xlarge, ml.m4.2xlarge, ml.m4.4xlarge, ml.m4.xlarge, ml.m5.12xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.large, ml.m5.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p2.16xlarge, ml.p2.8xlarge, ml.p2.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge], from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: trainingSpecification, immutable: true, listType: ordered, from: code}
  - {path: trainingSpecification.additionalS3DataSource.compressionType, allowed: [Gzip, None], from: validator}
  - {path: trainingSpecification.additionalS3DataSource.s3DataType, allowed: [S3Object, S3Prefix], from: validator}
  - {path: trainingSpecification.additionalS3DataSource.s3Uri, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: trainingSpecification.additionalS3DataSource.s3Uri, pattern: '^[^ /]+://', from: validator}
  - {path: trainingSpecification.metricDefinitions, items: {max: 40}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: trainingSpecification.metricDefinitions.name, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: trainingSpecification.metricDefinitions.regex, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: trainingSpecification.supportedHyperParameters, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: trainingSpecification.supportedHyperParameters.defaultValue, length: {max: 2500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: trainingSpecification.supportedHyperParameters.description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: trainingSpecification.supportedHyperParameters.name, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: trainingSpecification.supportedHyperParameters.range.categoricalParameterRangeSpecification.values, items: {max: 30}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: trainingSpecification.supportedHyperParameters.range.categoricalParameterRangeSpecification.values, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: trainingSpecification.supportedHyperParameters.range.categoricalParameterRangeSpecification.values, required: true, from: schema}
  - {path: trainingSpecification.supportedHyperParameters.range.continuousParameterRangeSpecification.maxValue, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: trainingSpecification.supportedHyperParameters.range.continuousParameterRangeSpecification.minValue, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: trainingSpecification.supportedHyperParameters.range.integerParameterRangeSpecification.maxValue, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: trainingSpecification.supportedHyperParameters.range.integerParameterRangeSpecification.minValue, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: trainingSpecification.supportedHyperParameters.type, allowed: [Categorical, Continuous, FreeText, Integer], from: validator}
  - {path: trainingSpecification.supportedTrainingInstanceTypes, allowed: [ml.c4.2xlarge, ml.c4.4xlarge, ml.c4.8xlarge, ml.c4.xlarge, ml.c5.18xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.xlarge, ml.c5n.18xlarge, ml.c5n.2xlarge, ml.c5n.4xlarge, ml.c5n.9xlarge, ml.c5n.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.g7e.12xlarge, ml.g7e.24xlarge, ml.g7e.2xlarge, ml.g7e.48xlarge, ml.g7e.4xlarge, ml.g7e.8xlarge, ml.m4.10xlarge, ml.m4.16xlarge, ml.m4.2xlarge, ml.m4.4xlarge, ml.m4.xlarge, ml.m5.12xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.large, ml.m5.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p2.16xlarge, ml.p2.8xlarge, ml.p2.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5e.48xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.p6-b300.48xlarge, ml.p6e-gb200.36xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r5d.12xlarge, ml.r5d.16xlarge, ml.r5d.24xlarge, ml.r5d.2xlarge, ml.r5d.4xlarge, ml.r5d.8xlarge, ml.r5d.large, ml.r5d.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, ml.trn2.48xlarge], from: validator}
  - {path: trainingSpecification.supportedTuningJobObjectiveMetrics.metricName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: trainingSpecification.supportedTuningJobObjectiveMetrics.type, allowed: [Maximize, Minimize], from: validator}
  - {path: trainingSpecification.trainingChannels, items: {max: 8}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: trainingSpecification.trainingChannels, required: true, from: validator}
  - {path: trainingSpecification.trainingChannels.description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: trainingSpecification.trainingChannels.name, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: trainingSpecification.trainingChannels.supportedCompressionTypes, allowed: [Gzip, None], from: validator}
  - {path: trainingSpecification.trainingChannels.supportedContentTypes, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: trainingSpecification.trainingChannels.supportedInputModes, allowed: [FastFile, File, Pipe], from: validator}
  - {path: trainingSpecification.trainingChannels.supportedInputModes, required: true, from: schema}
  - {path: trainingSpecification.trainingImage, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: trainingSpecification.trainingImageDigest, length: {max: 72}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: validationSpecification, immutable: true, listType: ordered, from: code}
  - {path: validationSpecification.validationProfiles.profileName, length: {max: 63}, witness: botocore 1.45.8, from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.hyperParameters, entries: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.hyperParameters, keys: true, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: 'validationSpecification.validationProfiles.trainingJobDefinition.hyperParameters.*', length: {max: 2500}, witness: botocore 1.45.8, from: model}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.inputDataConfigs, items: {max: 20}, witness: botocore 1.45.8, from: model}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.inputDataConfigs, required: true, from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.inputDataConfigs.channelName, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.inputDataConfigs.compressionType, allowed: [Gzip, None], from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.inputDataConfigs.contentType, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.inputDataConfigs.dataSource.fileSystemDataSource.directoryPath, length: {max: 4096}, witness: botocore 1.45.8, from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.inputDataConfigs.dataSource.fileSystemDataSource.fileSystemAccessMode, allowed: [ro, rw], from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.inputDataConfigs.dataSource.fileSystemDataSource.fileSystemId, length: {min: 11, max: 21}, witness: botocore 1.45.8, from: model}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.inputDataConfigs.dataSource.fileSystemDataSource.fileSystemType, allowed: [EFS, FSxLustre], from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.inputDataConfigs.dataSource.s3DataSource.attributeNames, items: {max: 16}, witness: botocore 1.45.8, from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.inputDataConfigs.dataSource.s3DataSource.attributeNames, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.inputDataConfigs.dataSource.s3DataSource.hubAccessConfig.hubContentArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.inputDataConfigs.dataSource.s3DataSource.hubAccessConfig.hubContentArn, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.inputDataConfigs.dataSource.s3DataSource.instanceGroupNames, items: {max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.inputDataConfigs.dataSource.s3DataSource.instanceGroupNames, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.inputDataConfigs.dataSource.s3DataSource.s3DataDistributionType, allowed: [FullyReplicated, ShardedByS3Key], from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.inputDataConfigs.dataSource.s3DataSource.s3DataType, allowed: [AugmentedManifestFile, Converse, ManifestFile, S3Prefix], from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.inputDataConfigs.dataSource.s3DataSource.s3Uri, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.inputDataConfigs.dataSource.s3DataSource.s3Uri, pattern: '^[^ /]+://', from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.inputDataConfigs.inputMode, allowed: [FastFile, File, Pipe], from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.inputDataConfigs.recordWrapperType, allowed: [None, RecordIO], from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.inputDataConfigs.shuffleConfig.seed, range: {min: 0}, from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.outputDataConfig.compressionType, allowed: [GZIP, NONE], from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.outputDataConfig.kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8, from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.outputDataConfig.s3OutputPath, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.outputDataConfig.s3OutputPath, pattern: '^[^ /]+://', from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.resourceConfig.instanceCount, range: {min: 0}, from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.resourceConfig.instanceGroups, items: {max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.resourceConfig.instanceGroups.instanceCount, range: {min: 0}, from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.resourceConfig.instanceGroups.instanceGroupName, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.resourceConfig.instanceGroups.instanceType, allowed: [ml.c4.2xlarge, ml.c4.4xlarge, ml.c4.8xlarge, ml.c4.xlarge, ml.c5.18xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.xlarge, ml.c5n.18xlarge, ml.c5n.2xlarge, ml.c5n.4xlarge, ml.c5n.9xlarge, ml.c5n.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.g7e.12xlarge, ml.g7e.24xlarge, ml.g7e.2xlarge, ml.g7e.48xlarge, ml.g7e.4xlarge, ml.g7e.8xlarge, ml.m4.10xlarge, ml.m4.16xlarge, ml.m4.2xlarge, ml.m4.4xlarge, ml.m4.xlarge, ml.m5.12xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.large, ml.m5.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p2.16xlarge, ml.p2.8xlarge, ml.p2.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5e.48xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.p6-b300.48xlarge, ml.p6e-gb200.36xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r5d.12xlarge, ml.r5d.16xlarge, ml.r5d.24xlarge, ml.r5d.2xlarge, ml.r5d.4xlarge, ml.r5d.8xlarge, ml.r5d.large, ml.r5d.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, ml.trn2.48xlarge], from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.resourceConfig.instancePlacementConfig.placementSpecifications, items: {max: 10}, witness: botocore 1.45.8, from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.resourceConfig.instancePlacementConfig.placementSpecifications.instanceCount, range: {min: 0}, from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.resourceConfig.instancePlacementConfig.placementSpecifications.ultraServerId, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.resourceConfig.instanceType, allowed: [ml.c4.2xlarge, ml.c4.4xlarge, ml.c4.8xlarge, ml.c4.xlarge, ml.c5.18xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.xlarge, ml.c5n.18xlarge, ml.c5n.2xlarge, ml.c5n.4xlarge, ml.c5n.9xlarge, ml.c5n.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.g7e.12xlarge, ml.g7e.24xlarge, ml.g7e.2xlarge, ml.g7e.48xlarge, ml.g7e.4xlarge, ml.g7e.8xlarge, ml.m4.10xlarge, ml.m4.16xlarge, ml.m4.2xlarge, ml.m4.4xlarge, ml.m4.xlarge, ml.m5.12xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.large, ml.m5.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p2.16xlarge, ml.p2.8xlarge, ml.p2.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5e.48xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.p6-b300.48xlarge, ml.p6e-gb200.36xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r5d.12xlarge, ml.r5d.16xlarge, ml.r5d.24xlarge, ml.r5d.2xlarge, ml.r5d.4xlarge, ml.r5d.8xlarge, ml.r5d.large, ml.r5d.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, ml.trn2.48xlarge], from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.resourceConfig.keepAlivePeriodInSeconds, range: {min: 0, max: 3600}, from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.resourceConfig.trainingPlanArn, length: {min: 50, max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8, from: model}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.resourceConfig.volumeKmsKeyId, length: {max: 2048}, witness: botocore 1.45.8, from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.resourceConfig.volumeSizeInGb, range: {min: 0}, from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.stoppingCondition.maxPendingTimeInSeconds, range: {min: 7200, max: 2419200}, from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.stoppingCondition.maxRuntimeInSeconds, range: {min: 1}, witness: botocore 1.45.8, from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.stoppingCondition.maxWaitTimeInSeconds, range: {min: 1}, witness: botocore 1.45.8, from: validator}
  - {path: validationSpecification.validationProfiles.trainingJobDefinition.trainingInputMode, allowed: [FastFile, File, Pipe], from: validator}
  - {path: validationSpecification.validationProfiles.transformJobDefinition.batchStrategy, allowed: [MultiRecord, SingleRecord], from: validator}
  - {path: validationSpecification.validationProfiles.transformJobDefinition.environment, entries: {max: 16}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: validationSpecification.validationProfiles.transformJobDefinition.environment, keys: true, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: 'validationSpecification.validationProfiles.transformJobDefinition.environment.*', length: {max: 10240}, witness: botocore 1.45.8, from: model}
  - {path: validationSpecification.validationProfiles.transformJobDefinition.maxConcurrentTransforms, range: {min: 0}, from: validator}
  - {path: validationSpecification.validationProfiles.transformJobDefinition.maxPayloadInMb, range: {min: 0}, from: validator}
  - {path: validationSpecification.validationProfiles.transformJobDefinition.transformInput.compressionType, allowed: [Gzip, None], from: validator}
  - {path: validationSpecification.validationProfiles.transformJobDefinition.transformInput.contentType, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: validationSpecification.validationProfiles.transformJobDefinition.transformInput.dataSource.s3DataSource.s3DataType, allowed: [AugmentedManifestFile, Converse, ManifestFile, S3Prefix], from: validator}
  - {path: validationSpecification.validationProfiles.transformJobDefinition.transformInput.dataSource.s3DataSource.s3Uri, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: validationSpecification.validationProfiles.transformJobDefinition.transformInput.dataSource.s3DataSource.s3Uri, pattern: '^[^ /]+://', from: validator}
  - {path: validationSpecification.validationProfiles.transformJobDefinition.transformInput.splitType, allowed: [Line, None, RecordIO, TFRecord], from: validator}
  - {path: validationSpecification.validationProfiles.transformJobDefinition.transformOutput.accept, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: validationSpecification.validationProfiles.transformJobDefinition.transformOutput.assembleWith, allowed: [Line, None], from: validator}
  - {path: validationSpecification.validationProfiles.transformJobDefinition.transformOutput.kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8, from: validator}
  - {path: validationSpecification.validationProfiles.transformJobDefinition.transformOutput.s3OutputPath, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: validationSpecification.validationProfiles.transformJobDefinition.transformOutput.s3OutputPath, pattern: '^[^ /]+://', from: validator}
  - {path: validationSpecification.validationProfiles.transformJobDefinition.transformResources.instanceCount, range: {min: 1, max: 100}, from: validator}
  - {path: validationSpecification.validationProfiles.transformJobDefinition.transformResources.instanceType, allowed: [ml.c4.2xlarge, ml.c4.4xlarge, ml.c4.8xlarge, ml.c4.xlarge, ml.c5.18xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.inf2.24xlarge, ml.inf2.48xlarge, ml.inf2.8xlarge, ml.inf2.xlarge, ml.m4.10xlarge, ml.m4.16xlarge, ml.m4.2xlarge, ml.m4.4xlarge, ml.m4.xlarge, ml.m5.12xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.large, ml.m5.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p2.16xlarge, ml.p2.8xlarge, ml.p2.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge], from: validator}
  - {path: validationSpecification.validationProfiles.transformJobDefinition.transformResources.transformAmiVersion, length: {max: 63}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: validationSpecification.validationProfiles.transformJobDefinition.transformResources.volumeKmsKeyId, length: {max: 2048}, witness: botocore 1.45.8, from: validator}
  - {path: validationSpecification.validationRole, format: arn, from: validator}
  - {path: validationSpecification.validationRole, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sagemaker-app}
spec:
  targets:
  - {pulumi: 'aws:sagemaker:App'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_app
    client: cli
    fields: [appName, appType, domainId, instanceType, lifecycleConfigArn, region, resourceSpec, sagemakerImageArn, sagemakerImageVersionAlias, sagemakerImageVersionArn, spaceName, tags, userProfileName]
  rules:
  - {exactlyOneOf: [spaceName, userProfileName], from: validator}
  - {path: appName, immutable: true, compare: exact, from: code}
  - {path: appName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: appName, pattern: '^[a-zA-Z0-9!"#%&''()+,:;<=>?@\[\\\]\^`{|}~\t\n](?s:.)*$', from: trial}
  - {path: appType, allowed: [Canvas, CodeEditor, DetailedProfiler, JupyterLab, JupyterServer, KernelGateway, RSessionGateway, RStudioServerPro, TensorBoard], from: validator}
  - {path: appType, immutable: true, compare: exact, from: code}
  - {path: domainId, immutable: true, compare: exact, from: code}
  - {path: domainId, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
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
metadata: {name: pulumi-aws-sagemaker-appimageconfig}
spec:
  targets:
  - {pulumi: 'aws:sagemaker:AppImageConfig'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_app_image_config
    client: cli
    fields: [appImageConfigName, codeEditorAppImageConfig, containerArguments, containerConfig, containerEntrypoints, containerEnvironmentVariables, defaultGid, defaultUid, displayName, fileSystemConfig, jupyterLabImageConfig, kernelGatewayImageConfig, kernelSpecs, mountPath, name, region, tags]
  rules:
  - {path: appImageConfigName, immutable: true, compare: exact, from: code}
  - {path: appImageConfigName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: appImageConfigName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: codeEditorAppImageConfig.containerConfig.containerArguments, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: codeEditorAppImageConfig.containerConfig.containerArguments, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: codeEditorAppImageConfig.containerConfig.containerEntrypoints, items: {max: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: codeEditorAppImageConfig.containerConfig.containerEntrypoints, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: codeEditorAppImageConfig.containerConfig.containerEnvironmentVariables, entries: {max: 25}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: codeEditorAppImageConfig.containerConfig.containerEnvironmentVariables, keys: true, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'codeEditorAppImageConfig.containerConfig.containerEnvironmentVariables.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: codeEditorAppImageConfig.fileSystemConfig.defaultGid, allowed: [0, 100], from: validator}
  - {path: codeEditorAppImageConfig.fileSystemConfig.defaultUid, allowed: [0, 1000], from: validator}
  - {path: codeEditorAppImageConfig.fileSystemConfig.mountPath, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: codeEditorAppImageConfig.fileSystemConfig.mountPath, pattern: '^/', from: trial}
  - {path: jupyterLabImageConfig.fileSystemConfig.defaultGid, allowed: [0, 100], from: validator}
  - {path: jupyterLabImageConfig.fileSystemConfig.defaultUid, allowed: [0, 1000], from: validator}
  - {path: jupyterLabImageConfig.fileSystemConfig.mountPath, length: {max: 1024}, mayBeEmpty: false, from: validator}
  - {path: jupyterLabImageConfig.fileSystemConfig.mountPath, pattern: '^/', from: trial}
  - {path: kernelGatewayImageConfig.fileSystemConfig.defaultGid, allowed: [0, 100], from: validator}
  - {path: kernelGatewayImageConfig.fileSystemConfig.defaultUid, allowed: [0, 1000], from: validator}
  - {path: kernelGatewayImageConfig.fileSystemConfig.mountPath, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: kernelGatewayImageConfig.fileSystemConfig.mountPath, pattern: '^/', from: trial}
  - {path: kernelGatewayImageConfig.kernelSpecs, items: {max: 5}, witness: botocore 1.45.8, from: schema}
  - {path: kernelGatewayImageConfig.kernelSpecs, required: true, from: schema}
  - {path: kernelGatewayImageConfig.kernelSpecs.displayName, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: kernelGatewayImageConfig.kernelSpecs.name, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sagemaker-coderepository}
spec:
  targets:
  - {pulumi: 'aws:sagemaker:CodeRepository'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_code_repository
    client: cli
    fields: [branch, codeRepositoryName, gitConfig, region, repositoryUrl, secretArn, tags]
  rules:
  - {path: codeRepositoryName, immutable: true, compare: exact, from: code}
  - {path: codeRepositoryName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: codeRepositoryName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: gitConfig.branch, immutable: true, compare: exact, computed: false, from: code}
  - {path: gitConfig.branch, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: gitConfig.repositoryUrl, immutable: true, compare: exact, from: code}
  - {path: gitConfig.repositoryUrl, length: {min: 11, max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: gitConfig.secretArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: gitConfig.secretArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sagemaker-dataqualityjobdefinition}
spec:
  targets:
  - {pulumi: 'aws:sagemaker:DataQualityJobDefinition'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_data_quality_job_definition
    client: cli
    fields: [batchTransformInput, clusterConfig, constraintsResource, csv, dataCapturedDestinationS3Uri, dataQualityAppSpecification, dataQualityBaselineConfig, dataQualityJobInput, dataQualityJobOutputConfig, datasetFormat, enableInterContainerTrafficEncryption, enableNetworkIsolation, endpointInput, endpointName, environment, header, imageUri, instanceCount, instanceType, jobResources, json, kmsKeyId, line, localPath, maxRuntimeInSeconds, monitoringOutputs, name, networkConfig, postAnalyticsProcessorSourceUri, recordPreprocessorSourceUri, region, roleArn, s3DataDistributionType, s3InputMode, s3Output, s3UploadMode, s3Uri, securityGroupIds, statisticsResource, stoppingCondition, subnets, tags, volumeKmsKeyId, volumeSizeInGb, vpcConfig]
  rules:
  - {path: dataQualityAppSpecification, immutable: true, compare: exact, from: code}
  - {path: dataQualityAppSpecification.environment, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: dataQualityAppSpecification.environment, keys: true, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: 'dataQualityAppSpecification.environment.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: dataQualityAppSpecification.imageUri, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataQualityAppSpecification.postAnalyticsProcessorSourceUri, length: {max: 512}, from: validator}
  - {path: dataQualityAppSpecification.postAnalyticsProcessorSourceUri, pattern: '^(https|s3)://([^/])/?(.*)$', mayBeEmpty: false, from: validator}
  - {path: dataQualityAppSpecification.recordPreprocessorSourceUri, length: {max: 512}, from: validator}
  - {path: dataQualityAppSpecification.recordPreprocessorSourceUri, pattern: '^(https|s3)://([^/])/?(.*)$', mayBeEmpty: false, from: validator}
  - {path: dataQualityBaselineConfig, immutable: true, compare: exact, from: code}
  - {path: dataQualityBaselineConfig.constraintsResource.s3Uri, length: {max: 512}, from: validator}
  - {path: dataQualityBaselineConfig.constraintsResource.s3Uri, pattern: '^(https|s3)://([^/])/?(.*)$', mayBeEmpty: false, from: validator}
  - {path: dataQualityBaselineConfig.statisticsResource.s3Uri, length: {max: 512}, from: validator}
  - {path: dataQualityBaselineConfig.statisticsResource.s3Uri, pattern: '^(https|s3)://([^/])/?(.*)$', mayBeEmpty: false, from: validator}
  - {path: dataQualityJobInput, immutable: true, compare: exact, from: code}
  - {path: dataQualityJobInput.batchTransformInput.dataCapturedDestinationS3Uri, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataQualityJobInput.batchTransformInput.dataCapturedDestinationS3Uri, pattern: '^(https|s3)://([^/])/?(.*)$', from: validator}
  - {path: dataQualityJobInput.batchTransformInput.localPath, length: {max: 1024}, mayBeEmpty: false, from: validator}
  - {path: dataQualityJobInput.batchTransformInput.localPath, pattern: '^/', from: trial}
  - {path: dataQualityJobInput.batchTransformInput.s3DataDistributionType, allowed: [FullyReplicated, ShardedByS3Key], mayBeEmpty: false, from: validator}
  - {path: dataQualityJobInput.batchTransformInput.s3InputMode, allowed: [File, Pipe], mayBeEmpty: false, from: validator}
  - {path: dataQualityJobInput.endpointInput.endpointName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataQualityJobInput.endpointInput.endpointName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9-]*$', from: trial}
  - {path: dataQualityJobInput.endpointInput.localPath, length: {max: 1024}, mayBeEmpty: false, from: validator}
  - {path: dataQualityJobInput.endpointInput.localPath, pattern: '^/', from: trial}
  - {path: dataQualityJobInput.endpointInput.s3DataDistributionType, allowed: [FullyReplicated, ShardedByS3Key], mayBeEmpty: false, from: validator}
  - {path: dataQualityJobInput.endpointInput.s3InputMode, allowed: [File, Pipe], mayBeEmpty: false, from: validator}
  - {path: dataQualityJobOutputConfig, immutable: true, compare: exact, from: code}
  - {path: dataQualityJobOutputConfig.kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: dataQualityJobOutputConfig.kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: dataQualityJobOutputConfig.monitoringOutputs.s3Output.localPath, length: {max: 1024}, mayBeEmpty: false, from: validator}
  - {path: dataQualityJobOutputConfig.monitoringOutputs.s3Output.localPath, pattern: '^/', from: trial}
  - {path: dataQualityJobOutputConfig.monitoringOutputs.s3Output.s3UploadMode, allowed: [Continuous, EndOfJob], mayBeEmpty: false, from: validator}
  - {path: dataQualityJobOutputConfig.monitoringOutputs.s3Output.s3Uri, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataQualityJobOutputConfig.monitoringOutputs.s3Output.s3Uri, pattern: '^(https|s3)://([^/])/?(.*)$', from: validator}
  - {path: jobResources, immutable: true, compare: exact, from: code}
  - {path: jobResources.clusterConfig.instanceCount, range: {min: 1}, from: validator}
  - {path: jobResources.clusterConfig.instanceType, allowed: [ml.c4.2xlarge, ml.c4.4xlarge, ml.c4.8xlarge, ml.c4.xlarge, ml.c5.18xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.g7e.12xlarge, ml.g7e.24xlarge, ml.g7e.2xlarge, ml.g7e.48xlarge, ml.g7e.4xlarge, ml.g7e.8xlarge, ml.m4.10xlarge, ml.m4.16xlarge, ml.m4.2xlarge, ml.m4.4xlarge, ml.m4.xlarge, ml.m5.12xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.large, ml.m5.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p2.16xlarge, ml.p2.8xlarge, ml.p2.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p5.4xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r5d.12xlarge, ml.r5d.16xlarge, ml.r5d.24xlarge, ml.r5d.2xlarge, ml.r5d.4xlarge, ml.r5d.8xlarge, ml.r5d.large, ml.r5d.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.xlarge], from: validator}
  - {path: jobResources.clusterConfig.volumeKmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: jobResources.clusterConfig.volumeKmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: jobResources.clusterConfig.volumeSizeInGb, range: {min: 1, max: 512}, from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9-]*$', from: trial}
  - {path: networkConfig, immutable: true, compare: exact, from: code}
  - {path: networkConfig.vpcConfig.securityGroupIds, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: networkConfig.vpcConfig.securityGroupIds, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: networkConfig.vpcConfig.securityGroupIds, required: true, from: schema}
  - {path: networkConfig.vpcConfig.subnets, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: networkConfig.vpcConfig.subnets, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: networkConfig.vpcConfig.subnets, required: true, from: schema}
  - {path: roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: stoppingCondition, immutable: true, compare: exact, from: code}
  - {path: stoppingCondition.maxRuntimeInSeconds, range: {min: 1, max: 3600}, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sagemaker-device}
spec:
  targets:
  - {pulumi: 'aws:sagemaker:Device'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_device
    client: cli
    fields: [description, device, deviceFleetName, deviceName, iotThingName, region]
  rules:
  - {path: device.description, length: {max: 40}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: device.deviceName, immutable: true, compare: exact, from: code}
  - {path: device.deviceName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: device.iotThingName, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: deviceFleetName, immutable: true, compare: exact, from: code}
  - {path: deviceFleetName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: deviceFleetName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sagemaker-devicefleet}
spec:
  targets:
  - {pulumi: 'aws:sagemaker:DeviceFleet'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_device_fleet
    client: cli
    fields: [description, deviceFleetName, enableIotRoleAlias, kmsKeyId, outputConfig, region, roleArn, s3OutputLocation, tags]
  rules:
  - {path: description, length: {max: 800}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: deviceFleetName, immutable: true, compare: exact, from: code}
  - {path: deviceFleetName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: deviceFleetName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: outputConfig.kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: outputConfig.kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: outputConfig.s3OutputLocation, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sagemaker-domain}
spec:
  targets:
  - {pulumi: 'aws:sagemaker:Domain'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_domain
    client: cli
    fields: [accessStatus, amazonBedrockRoleArn, amazonForecastRoleArn, appImageConfigName, appLifecycleManagement, appNetworkAccessType, appSecurityGroupManagement, assumableRoleArns, authMode, autoMountHomeEfs, builtInLifecycleConfigArn, canvasAppSettings, codeEditorAppSettings, codeRepositories, crossAccountModelRegisterRoleArn, customFileSystemConfigs, customImages, customPosixUserConfig, dataSourceName, defaultEbsStorageSettings, defaultEbsVolumeSizeInGb, defaultLandingUri, defaultResourceSpec, defaultSpaceSettings, defaultUserSettings, directDeploySettings, dockerSettings, domainExecutionRoleArn, domainName, domainSettings, efsFileSystemConfig, emrServerlessSettings, emrSettings, enableDockerAccess, executionRole, executionRoleArn, executionRoleArns, executionRoleIdentityConfig, fileSystemId, fileSystemPath, generativeAiSettings, gid, hiddenAppTypes, hiddenInstanceTypes, hiddenMlTools, homeEfsFileSystem, identityProviderOauthSettings, idleSettings, idleTimeoutInMinutes, imageName, imageVersionNumber, instanceType, jupyterLabAppSettings, jupyterServerAppSettings, kendraSettings, kernelGatewayAppSettings, kmsKeyId, lifecycleConfigArn, lifecycleConfigArns, lifecycleManagement, maxIdleTimeoutInMinutes, maximumEbsVolumeSizeInGb, minIdleTimeoutInMinutes, modelRegisterSettings, notebookOutputOption, rSessionAppSettings, rStudioConnectUrl, rStudioPackageManagerUrl, rStudioServerProAppSettings, rStudioServerProDomainSettings, region, repositoryUrl, retentionPolicy, s3ArtifactPath, s3KmsKeyId, s3OutputPath, sagemakerImageArn, sagemakerImageVersionAlias, sagemakerImageVersionArn, secretArn, securityGroupIds, securityGroups, sharingSettings, spaceStorageSettings, status, studioWebPortal, studioWebPortalSettings, subnetIds, tagPropagation, tags, tensorBoardAppSettings, timeSeriesForecastingSettings, trustedIdentityPropagationSettings, uid, userGroup, vpcId, vpcOnlyTrustedAccounts, workspaceSettings]
  rules:
  - {path: appNetworkAccessType, allowed: [PublicInternetOnly, VpcOnly], mayBeEmpty: false, from: validator}
  - {path: appSecurityGroupManagement, allowed: [Customer, Service], mayBeEmpty: false, from: validator}
  - {path: authMode, allowed: [IAM, SSO], from: validator}
  - {path: authMode, immutable: true, compare: exact, from: code}
  - {path: defaultSpaceSettings.customFileSystemConfigs, items: {max: 10}, witness: botocore 1.45.8, from: model}
  - {path: defaultSpaceSettings.customFileSystemConfigs.efsFileSystemConfig.fileSystemId, length: {min: 11, max: 21}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.customFileSystemConfigs.efsFileSystemConfig.fileSystemPath, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.customPosixUserConfig.gid, range: {min: 1001}, from: validator}
  - {path: defaultSpaceSettings.customPosixUserConfig.uid, range: {min: 10000}, from: validator}
  - {path: defaultSpaceSettings.executionRole, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.executionRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings.idleTimeoutInMinutes, range: {min: 60, max: 525600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings.lifecycleManagement, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings.maxIdleTimeoutInMinutes, range: {min: 60, max: 525600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings.minIdleTimeoutInMinutes, range: {min: 60, max: 525600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.builtInLifecycleConfigArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.builtInLifecycleConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.codeRepositories, items: {max: 10}, from: schema}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.codeRepositories.repositoryUrl, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.customImages, items: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.customImages.appImageConfigName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.customImages.imageName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.defaultResourceSpec.instanceType, allowed: [ml.c5.12xlarge, ml.c5.18xlarge, ml.c5.24xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.large, ml.c5.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6id.12xlarge, ml.c6id.16xlarge, ml.c6id.24xlarge, ml.c6id.2xlarge, ml.c6id.32xlarge, ml.c6id.4xlarge, ml.c6id.8xlarge, ml.c6id.large, ml.c6id.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.geospatial.interactive, ml.m5.12xlarge, ml.m5.16xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.8xlarge, ml.m5.large, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.16xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.8xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m6id.12xlarge, ml.m6id.16xlarge, ml.m6id.24xlarge, ml.m6id.2xlarge, ml.m6id.32xlarge, ml.m6id.4xlarge, ml.m6id.8xlarge, ml.m6id.large, ml.m6id.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r6id.12xlarge, ml.r6id.16xlarge, ml.r6id.24xlarge, ml.r6id.2xlarge, ml.r6id.32xlarge, ml.r6id.4xlarge, ml.r6id.8xlarge, ml.r6id.large, ml.r6id.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.micro, ml.t3.small, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, system], mayBeEmpty: false, from: validator}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.defaultResourceSpec.lifecycleConfigArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.defaultResourceSpec.lifecycleConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageVersionAlias, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageVersionArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageVersionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.emrSettings.assumableRoleArns, items: {max: 5}, witness: botocore 1.45.8, from: model}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.emrSettings.assumableRoleArns, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.emrSettings.assumableRoleArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.emrSettings.executionRoleArns, items: {max: 5}, witness: botocore 1.45.8, from: model}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.emrSettings.executionRoleArns, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.emrSettings.executionRoleArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.lifecycleConfigArns, items: {max: 30}, witness: cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.lifecycleConfigArns, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.jupyterLabAppSettings.lifecycleConfigArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultSpaceSettings.jupyterServerAppSettings.codeRepositories, items: {max: 10}, witness: botocore 1.45.8, from: schema}
  - {path: defaultSpaceSettings.jupyterServerAppSettings.codeRepositories.repositoryUrl, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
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
  - {path: defaultSpaceSettings.kernelGatewayAppSettings.customImages, items: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: defaultSpaceSettings.kernelGatewayAppSettings.customImages.appImageConfigName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.kernelGatewayAppSettings.customImages.imageName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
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
  - {path: defaultSpaceSettings.spaceStorageSettings.defaultEbsStorageSettings.defaultEbsVolumeSizeInGb, range: {min: 5, max: 16384}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultSpaceSettings.spaceStorageSettings.defaultEbsStorageSettings.maximumEbsVolumeSizeInGb, range: {min: 5, max: 16384}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.autoMountHomeEfs, allowed: [DefaultAsDomain, Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: defaultUserSettings.canvasAppSettings.directDeploySettings.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: defaultUserSettings.canvasAppSettings.emrServerlessSettings.executionRoleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: defaultUserSettings.canvasAppSettings.emrServerlessSettings.executionRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.canvasAppSettings.emrServerlessSettings.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: defaultUserSettings.canvasAppSettings.generativeAiSettings.amazonBedrockRoleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: defaultUserSettings.canvasAppSettings.generativeAiSettings.amazonBedrockRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.canvasAppSettings.identityProviderOauthSettings, items: {max: 20}, witness: botocore 1.45.8, from: schema}
  - {path: defaultUserSettings.canvasAppSettings.identityProviderOauthSettings.dataSourceName, allowed: [SalesforceGenie, Snowflake], mayBeEmpty: false, from: validator}
  - {path: defaultUserSettings.canvasAppSettings.identityProviderOauthSettings.secretArn, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: defaultUserSettings.canvasAppSettings.identityProviderOauthSettings.secretArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.canvasAppSettings.identityProviderOauthSettings.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: defaultUserSettings.canvasAppSettings.kendraSettings.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: defaultUserSettings.canvasAppSettings.modelRegisterSettings.crossAccountModelRegisterRoleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: defaultUserSettings.canvasAppSettings.modelRegisterSettings.crossAccountModelRegisterRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.canvasAppSettings.modelRegisterSettings.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: defaultUserSettings.canvasAppSettings.timeSeriesForecastingSettings.amazonForecastRoleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: defaultUserSettings.canvasAppSettings.timeSeriesForecastingSettings.amazonForecastRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.canvasAppSettings.timeSeriesForecastingSettings.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: defaultUserSettings.canvasAppSettings.workspaceSettings.s3ArtifactPath, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: defaultUserSettings.canvasAppSettings.workspaceSettings.s3ArtifactPath, pattern: '^(https|s3)://([^/])/?(.*)$', mayBeEmpty: false, from: validator}
  - {path: defaultUserSettings.canvasAppSettings.workspaceSettings.s3KmsKeyId, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: defaultUserSettings.codeEditorAppSettings.appLifecycleManagement.idleSettings.idleTimeoutInMinutes, range: {min: 60, max: 525600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultUserSettings.codeEditorAppSettings.appLifecycleManagement.idleSettings.lifecycleManagement, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: defaultUserSettings.codeEditorAppSettings.appLifecycleManagement.idleSettings.maxIdleTimeoutInMinutes, range: {min: 60, max: 525600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultUserSettings.codeEditorAppSettings.appLifecycleManagement.idleSettings.minIdleTimeoutInMinutes, range: {min: 60, max: 525600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultUserSettings.codeEditorAppSettings.builtInLifecycleConfigArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.codeEditorAppSettings.builtInLifecycleConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.codeEditorAppSettings.customImages, items: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: defaultUserSettings.codeEditorAppSettings.customImages.appImageConfigName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.codeEditorAppSettings.customImages.imageName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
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
  - {path: defaultUserSettings.customFileSystemConfigs, items: {max: 10}, witness: botocore 1.45.8, from: model}
  - {path: defaultUserSettings.customFileSystemConfigs.efsFileSystemConfig.fileSystemId, length: {min: 11, max: 21}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.customFileSystemConfigs.efsFileSystemConfig.fileSystemPath, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.customPosixUserConfig.gid, range: {min: 1001}, from: validator}
  - {path: defaultUserSettings.customPosixUserConfig.uid, range: {min: 10000}, from: validator}
  - {path: defaultUserSettings.defaultLandingUri, length: {max: 1023}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.executionRole, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.executionRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings.idleTimeoutInMinutes, range: {min: 60, max: 525600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultUserSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings.lifecycleManagement, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: defaultUserSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings.maxIdleTimeoutInMinutes, range: {min: 60, max: 525600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultUserSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings.minIdleTimeoutInMinutes, range: {min: 60, max: 525600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultUserSettings.jupyterLabAppSettings.builtInLifecycleConfigArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.jupyterLabAppSettings.builtInLifecycleConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.jupyterLabAppSettings.codeRepositories, items: {max: 10}, from: schema}
  - {path: defaultUserSettings.jupyterLabAppSettings.codeRepositories.repositoryUrl, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: defaultUserSettings.jupyterLabAppSettings.customImages, items: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: defaultUserSettings.jupyterLabAppSettings.customImages.appImageConfigName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.jupyterLabAppSettings.customImages.imageName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.jupyterLabAppSettings.defaultResourceSpec.instanceType, allowed: [ml.c5.12xlarge, ml.c5.18xlarge, ml.c5.24xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.large, ml.c5.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6id.12xlarge, ml.c6id.16xlarge, ml.c6id.24xlarge, ml.c6id.2xlarge, ml.c6id.32xlarge, ml.c6id.4xlarge, ml.c6id.8xlarge, ml.c6id.large, ml.c6id.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.geospatial.interactive, ml.m5.12xlarge, ml.m5.16xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.8xlarge, ml.m5.large, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.16xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.8xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m6id.12xlarge, ml.m6id.16xlarge, ml.m6id.24xlarge, ml.m6id.2xlarge, ml.m6id.32xlarge, ml.m6id.4xlarge, ml.m6id.8xlarge, ml.m6id.large, ml.m6id.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r6id.12xlarge, ml.r6id.16xlarge, ml.r6id.24xlarge, ml.r6id.2xlarge, ml.r6id.32xlarge, ml.r6id.4xlarge, ml.r6id.8xlarge, ml.r6id.large, ml.r6id.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.micro, ml.t3.small, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, system], mayBeEmpty: false, from: validator}
  - {path: defaultUserSettings.jupyterLabAppSettings.defaultResourceSpec.lifecycleConfigArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.jupyterLabAppSettings.defaultResourceSpec.lifecycleConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageVersionAlias, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: defaultUserSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageVersionArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageVersionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.jupyterLabAppSettings.emrSettings.assumableRoleArns, items: {max: 5}, witness: botocore 1.45.8, from: model}
  - {path: defaultUserSettings.jupyterLabAppSettings.emrSettings.assumableRoleArns, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: defaultUserSettings.jupyterLabAppSettings.emrSettings.assumableRoleArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.jupyterLabAppSettings.emrSettings.executionRoleArns, items: {max: 5}, witness: botocore 1.45.8, from: model}
  - {path: defaultUserSettings.jupyterLabAppSettings.emrSettings.executionRoleArns, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: defaultUserSettings.jupyterLabAppSettings.emrSettings.executionRoleArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.jupyterLabAppSettings.lifecycleConfigArns, items: {max: 30}, witness: cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.jupyterLabAppSettings.lifecycleConfigArns, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.jupyterLabAppSettings.lifecycleConfigArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.jupyterServerAppSettings.codeRepositories, items: {max: 10}, witness: botocore 1.45.8, from: schema}
  - {path: defaultUserSettings.jupyterServerAppSettings.codeRepositories.repositoryUrl, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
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
  - {path: defaultUserSettings.kernelGatewayAppSettings.customImages, items: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: defaultUserSettings.kernelGatewayAppSettings.customImages.appImageConfigName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.kernelGatewayAppSettings.customImages.imageName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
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
  - {path: defaultUserSettings.rSessionAppSettings.customImages, items: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: defaultUserSettings.rSessionAppSettings.customImages.appImageConfigName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.rSessionAppSettings.customImages.imageName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.rSessionAppSettings.defaultResourceSpec.instanceType, allowed: [ml.c5.12xlarge, ml.c5.18xlarge, ml.c5.24xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.large, ml.c5.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6id.12xlarge, ml.c6id.16xlarge, ml.c6id.24xlarge, ml.c6id.2xlarge, ml.c6id.32xlarge, ml.c6id.4xlarge, ml.c6id.8xlarge, ml.c6id.large, ml.c6id.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.geospatial.interactive, ml.m5.12xlarge, ml.m5.16xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.8xlarge, ml.m5.large, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.16xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.8xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m6id.12xlarge, ml.m6id.16xlarge, ml.m6id.24xlarge, ml.m6id.2xlarge, ml.m6id.32xlarge, ml.m6id.4xlarge, ml.m6id.8xlarge, ml.m6id.large, ml.m6id.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r6id.12xlarge, ml.r6id.16xlarge, ml.r6id.24xlarge, ml.r6id.2xlarge, ml.r6id.32xlarge, ml.r6id.4xlarge, ml.r6id.8xlarge, ml.r6id.large, ml.r6id.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.micro, ml.t3.small, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, system], mayBeEmpty: false, from: validator}
  - {path: defaultUserSettings.rSessionAppSettings.defaultResourceSpec.lifecycleConfigArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.rSessionAppSettings.defaultResourceSpec.lifecycleConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.rSessionAppSettings.defaultResourceSpec.sagemakerImageArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.rSessionAppSettings.defaultResourceSpec.sagemakerImageArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.rSessionAppSettings.defaultResourceSpec.sagemakerImageVersionAlias, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: defaultUserSettings.rSessionAppSettings.defaultResourceSpec.sagemakerImageVersionArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.rSessionAppSettings.defaultResourceSpec.sagemakerImageVersionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultUserSettings.rStudioServerProAppSettings.accessStatus, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: defaultUserSettings.rStudioServerProAppSettings.userGroup, allowed: [R_STUDIO_ADMIN, R_STUDIO_USER], mayBeEmpty: false, from: validator}
  - {path: defaultUserSettings.securityGroups, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultUserSettings.securityGroups, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.sharingSettings.notebookOutputOption, allowed: [Allowed, Disabled], mayBeEmpty: false, from: validator}
  - {path: defaultUserSettings.sharingSettings.s3KmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.sharingSettings.s3OutputPath, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.spaceStorageSettings.defaultEbsStorageSettings.defaultEbsVolumeSizeInGb, range: {min: 5, max: 16384}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.spaceStorageSettings.defaultEbsStorageSettings.maximumEbsVolumeSizeInGb, range: {min: 5, max: 16384}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultUserSettings.studioWebPortal, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: defaultUserSettings.studioWebPortalSettings.hiddenAppTypes, allowed: [Canvas, CodeEditor, DetailedProfiler, JupyterLab, JupyterServer, KernelGateway, RSessionGateway, RStudioServerPro, TensorBoard], from: validator}
  - {path: defaultUserSettings.studioWebPortalSettings.hiddenInstanceTypes, allowed: [ml.c5.12xlarge, ml.c5.18xlarge, ml.c5.24xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.large, ml.c5.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6id.12xlarge, ml.c6id.16xlarge, ml.c6id.24xlarge, ml.c6id.2xlarge, ml.c6id.32xlarge, ml.c6id.4xlarge, ml.c6id.8xlarge, ml.c6id.large, ml.c6id.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.geospatial.interactive, ml.m5.12xlarge, ml.m5.16xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.8xlarge, ml.m5.large, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.16xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.8xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m6id.12xlarge, ml.m6id.16xlarge, ml.m6id.24xlarge, ml.m6id.2xlarge, ml.m6id.32xlarge, ml.m6id.4xlarge, ml.m6id.8xlarge, ml.m6id.large, ml.m6id.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r6id.12xlarge, ml.r6id.16xlarge, ml.r6id.24xlarge, ml.r6id.2xlarge, ml.r6id.32xlarge, ml.r6id.4xlarge, ml.r6id.8xlarge, ml.r6id.large, ml.r6id.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.micro, ml.t3.small, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, system], from: validator}
  - {path: defaultUserSettings.studioWebPortalSettings.hiddenMlTools, allowed: [AutoMl, Comet, DataWrangler, Datasets, DeepchecksLLMEvaluation, EmrClusters, Endpoints, Evaluators, Experiments, FeatureStore, Fiddler, HyperPodClusters, InferenceOptimization, InferenceRecommender, JumpStart, LakeraGuard, ModelEvaluation, Models, PerformanceEvaluation, Pipelines, Projects, RunningInstances, Training], from: validator}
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
  - {path: domainSettings.dockerSettings.enableDockerAccess, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: domainSettings.dockerSettings.vpcOnlyTrustedAccounts, items: {max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: domainSettings.dockerSettings.vpcOnlyTrustedAccounts, length: {min: 12, max: 12}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: domainSettings.dockerSettings.vpcOnlyTrustedAccounts, pattern: '^\d{12}$', from: validator}
  - {path: domainSettings.executionRoleIdentityConfig, allowed: [DISABLED, USER_PROFILE_NAME], mayBeEmpty: false, from: validator}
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
  - {path: domainSettings.securityGroupIds, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: domainSettings.securityGroupIds, items: {max: 3}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: domainSettings.securityGroupIds, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: domainSettings.trustedIdentityPropagationSettings.status, allowed: [DISABLED, ENABLED], from: validator}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: retentionPolicy.homeEfsFileSystem, allowed: [Delete, Retain], mayBeEmpty: false, from: validator}
  - {path: subnetIds, immutable: true, compare: exact, listType: set, from: code}
  - {path: subnetIds, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: subnetIds, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tagPropagation, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: vpcId, immutable: true, compare: exact, from: code}
  - {path: vpcId, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sagemaker-endpoint}
spec:
  targets:
  - {pulumi: 'aws:sagemaker:Endpoint'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_endpoint
    client: cli
    fields: [alarmName, alarms, autoRollbackConfiguration, blueGreenUpdatePolicy, canarySize, deploymentConfig, endpointConfigName, linearStepSize, maximumBatchSize, maximumExecutionTimeoutInSeconds, name, region, rollbackMaximumBatchSize, rollingUpdatePolicy, tags, terminationWaitInSeconds, trafficRoutingConfiguration, type, value, waitIntervalInSeconds]
  rules:
  - {path: deploymentConfig, exactlyOneOf: [blueGreenUpdatePolicy, rollingUpdatePolicy], from: validator}
  - {path: deploymentConfig.autoRollbackConfiguration.alarms, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: deploymentConfig.autoRollbackConfiguration.alarms.alarmName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: deploymentConfig.blueGreenUpdatePolicy.maximumExecutionTimeoutInSeconds, range: {min: 600, max: 14400}, from: validator}
  - {path: deploymentConfig.blueGreenUpdatePolicy.terminationWaitInSeconds, range: {min: 0, max: 3600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: deploymentConfig.blueGreenUpdatePolicy.trafficRoutingConfiguration.canarySize.type, allowed: [CAPACITY_PERCENT, INSTANCE_COUNT], from: validator}
  - {path: deploymentConfig.blueGreenUpdatePolicy.trafficRoutingConfiguration.canarySize.value, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: deploymentConfig.blueGreenUpdatePolicy.trafficRoutingConfiguration.linearStepSize.type, allowed: [CAPACITY_PERCENT, INSTANCE_COUNT], from: validator}
  - {path: deploymentConfig.blueGreenUpdatePolicy.trafficRoutingConfiguration.linearStepSize.value, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: deploymentConfig.blueGreenUpdatePolicy.trafficRoutingConfiguration.type, allowed: [ALL_AT_ONCE, CANARY, LINEAR], from: validator}
  - {path: deploymentConfig.blueGreenUpdatePolicy.trafficRoutingConfiguration.waitIntervalInSeconds, range: {min: 0, max: 3600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: deploymentConfig.rollingUpdatePolicy.maximumBatchSize.type, allowed: [CAPACITY_PERCENT, INSTANCE_COUNT], from: validator}
  - {path: deploymentConfig.rollingUpdatePolicy.maximumBatchSize.value, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: deploymentConfig.rollingUpdatePolicy.maximumExecutionTimeoutInSeconds, range: {min: 600, max: 14400}, from: validator}
  - {path: deploymentConfig.rollingUpdatePolicy.rollbackMaximumBatchSize.type, allowed: [CAPACITY_PERCENT, INSTANCE_COUNT], from: validator}
  - {path: deploymentConfig.rollingUpdatePolicy.rollbackMaximumBatchSize.value, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: deploymentConfig.rollingUpdatePolicy.waitIntervalInSeconds, range: {min: 0, max: 3600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: endpointConfigName, length: {max: 63}, from: validator}
  - {path: endpointConfigName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9-]*$', from: trial}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9-]*$', from: trial}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sagemaker-endpointconfiguration}
spec:
  targets:
  - {pulumi: 'aws:sagemaker:EndpointConfiguration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_endpoint_configuration
    client: cli
    fields: [acceleratorType, asyncInferenceConfig, captureContentTypeHeader, captureMode, captureOptions, clientConfig, containerStartupHealthCheckTimeoutInSeconds, coreDumpConfig, csvContentTypes, dataCaptureConfig, destinationS3Uri, enableCapture, enableSsmAccess, errorTopic, executionRoleArn, includeInferenceResponseIns, inferenceAmiVersion, initialInstanceCount, initialSamplingPercentage, initialVariantWeight, instanceType, jsonContentTypes, kmsKeyArn, kmsKeyId, managedInstanceScaling, maxConcurrency, maxConcurrentInvocationsPerInstance, maxInstanceCount, memorySizeInMb, minInstanceCount, modelDataDownloadTimeoutInSeconds, modelName, name, namePrefix, notificationConfig, outputConfig, productionVariants, provisionedConcurrency, region, routingConfigs, routingStrategy, s3FailurePath, s3OutputPath, serverlessConfig, shadowProductionVariants, status, successTopic, tags, variantName, volumeSizeInGb]
  rules:
  - {path: asyncInferenceConfig, immutable: true, compare: exact, from: code}
  - {path: asyncInferenceConfig.clientConfig.maxConcurrentInvocationsPerInstance, range: {min: 1, max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: asyncInferenceConfig.outputConfig.kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: asyncInferenceConfig.outputConfig.kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: asyncInferenceConfig.outputConfig.notificationConfig.errorTopic, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: asyncInferenceConfig.outputConfig.notificationConfig.errorTopic, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: asyncInferenceConfig.outputConfig.notificationConfig.includeInferenceResponseIns, allowed: [ERROR_NOTIFICATION_TOPIC, SUCCESS_NOTIFICATION_TOPIC], from: validator}
  - {path: asyncInferenceConfig.outputConfig.notificationConfig.includeInferenceResponseIns, items: {max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: asyncInferenceConfig.outputConfig.notificationConfig.successTopic, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: asyncInferenceConfig.outputConfig.notificationConfig.successTopic, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: asyncInferenceConfig.outputConfig.s3FailurePath, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: asyncInferenceConfig.outputConfig.s3FailurePath, pattern: '^(https|s3)://([^/])/?(.*)$', mayBeEmpty: false, from: validator}
  - {path: asyncInferenceConfig.outputConfig.s3OutputPath, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: asyncInferenceConfig.outputConfig.s3OutputPath, pattern: '^(https|s3)://([^/])/?(.*)$', from: validator}
  - {path: dataCaptureConfig, immutable: true, compare: exact, from: code}
  - {path: dataCaptureConfig.captureContentTypeHeader.csvContentTypes, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataCaptureConfig.captureContentTypeHeader.csvContentTypes, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataCaptureConfig.captureContentTypeHeader.csvContentTypes, pattern: '^[0-9A-Za-z](-*[0-9A-Za-z])*\/[0-9A-Za-z](-*[0-9A-Za-z.])*', from: validator}
  - {path: dataCaptureConfig.captureContentTypeHeader.jsonContentTypes, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataCaptureConfig.captureContentTypeHeader.jsonContentTypes, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataCaptureConfig.captureContentTypeHeader.jsonContentTypes, pattern: '^[0-9A-Za-z](-*[0-9A-Za-z])*\/[0-9A-Za-z](-*[0-9A-Za-z.])*', from: validator}
  - {path: dataCaptureConfig.captureOptions, items: {max: 2}, from: schema}
  - {path: dataCaptureConfig.captureOptions, required: true, from: schema}
  - {path: dataCaptureConfig.captureOptions.captureMode, allowed: [Input, InputAndOutput, Output], from: validator}
  - {path: dataCaptureConfig.destinationS3Uri, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataCaptureConfig.destinationS3Uri, pattern: '^(https|s3)://([^/])/?(.*)$', from: validator}
  - {path: dataCaptureConfig.initialSamplingPercentage, range: {min: 0, max: 100}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataCaptureConfig.kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: dataCaptureConfig.kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: executionRoleArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: executionRoleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: executionRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kmsKeyArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 63}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9-]*$', from: trial}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 37}, mayBeEmpty: false, from: validator}
  - {path: namePrefix, pattern: '^[a-zA-Z0-9][a-zA-Z0-9-]*$', from: trial}
  - {path: productionVariants, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: productionVariants, required: true, from: schema}
  - {path: productionVariants.acceleratorType, allowed: [ml.eia1.large, ml.eia1.medium, ml.eia1.xlarge, ml.eia2.large, ml.eia2.medium, ml.eia2.xlarge], mayBeEmpty: false, from: validator}
  - {path: productionVariants.containerStartupHealthCheckTimeoutInSeconds, range: {min: 60, max: 3600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: productionVariants.coreDumpConfig.destinationS3Uri, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: productionVariants.coreDumpConfig.destinationS3Uri, pattern: '^(https|s3)://([^/])/?(.*)$', from: validator}
  - {path: productionVariants.coreDumpConfig.kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: productionVariants.coreDumpConfig.kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: productionVariants.inferenceAmiVersion, allowed: [al2-ami-sagemaker-inference-gpu-2, al2-ami-sagemaker-inference-gpu-2-1, al2-ami-sagemaker-inference-gpu-3-1, al2-ami-sagemaker-inference-neuron-2, al2023-ami-sagemaker-inference-gpu-4-1], mayBeEmpty: false, from: validator}
  - {path: productionVariants.initialInstanceCount, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: productionVariants.initialVariantWeight, range: {min: 0}, from: validator}
  - {path: productionVariants.instanceType, allowed: [ml.c4.2xlarge, ml.c4.4xlarge, ml.c4.8xlarge, ml.c4.large, ml.c4.xlarge, ml.c5.18xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.large, ml.c5.xlarge, ml.c5d.18xlarge, ml.c5d.2xlarge, ml.c5d.4xlarge, ml.c5d.9xlarge, ml.c5d.large, ml.c5d.xlarge, ml.c6g.12xlarge, ml.c6g.16xlarge, ml.c6g.2xlarge, ml.c6g.4xlarge, ml.c6g.8xlarge, ml.c6g.large, ml.c6g.xlarge, ml.c6gd.12xlarge, ml.c6gd.16xlarge, ml.c6gd.2xlarge, ml.c6gd.4xlarge, ml.c6gd.8xlarge, ml.c6gd.large, ml.c6gd.xlarge, ml.c6gn.12xlarge, ml.c6gn.16xlarge, ml.c6gn.2xlarge, ml.c6gn.4xlarge, ml.c6gn.8xlarge, ml.c6gn.large, ml.c6gn.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6in.12xlarge, ml.c6in.16xlarge, ml.c6in.24xlarge, ml.c6in.2xlarge, ml.c6in.32xlarge, ml.c6in.4xlarge, ml.c6in.8xlarge, ml.c6in.large, ml.c6in.xlarge, ml.c7g.12xlarge, ml.c7g.16xlarge, ml.c7g.2xlarge, ml.c7g.4xlarge, ml.c7g.8xlarge, ml.c7g.large, ml.c7g.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.c8g.12xlarge, ml.c8g.16xlarge, ml.c8g.24xlarge, ml.c8g.2xlarge, ml.c8g.48xlarge, ml.c8g.4xlarge, ml.c8g.8xlarge, ml.c8g.large, ml.c8g.medium, ml.c8g.xlarge, ml.dl1.24xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.g7e.12xlarge, ml.g7e.24xlarge, ml.g7e.2xlarge, ml.g7e.48xlarge, ml.g7e.4xlarge, ml.g7e.8xlarge, ml.inf1.24xlarge, ml.inf1.2xlarge, ml.inf1.6xlarge, ml.inf1.xlarge, ml.inf2.24xlarge, ml.inf2.48xlarge, ml.inf2.8xlarge, ml.inf2.xlarge, ml.m4.10xlarge, ml.m4.16xlarge, ml.m4.2xlarge, ml.m4.4xlarge, ml.m4.xlarge, ml.m5.12xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.large, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6g.12xlarge, ml.m6g.16xlarge, ml.m6g.2xlarge, ml.m6g.4xlarge, ml.m6g.8xlarge, ml.m6g.large, ml.m6g.xlarge, ml.m6gd.12xlarge, ml.m6gd.16xlarge, ml.m6gd.2xlarge, ml.m6gd.4xlarge, ml.m6gd.8xlarge, ml.m6gd.large, ml.m6gd.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.m8g.12xlarge, ml.m8g.16xlarge, ml.m8g.24xlarge, ml.m8g.2xlarge, ml.m8g.48xlarge, ml.m8g.4xlarge, ml.m8g.8xlarge, ml.m8g.large, ml.m8g.medium, ml.m8g.xlarge, ml.p2.16xlarge, ml.p2.8xlarge, ml.p2.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5e.48xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.p6-b300.48xlarge, ml.p6e-gb200.36xlarge, ml.r5.12xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.large, ml.r5.xlarge, ml.r5d.12xlarge, ml.r5d.24xlarge, ml.r5d.2xlarge, ml.r5d.4xlarge, ml.r5d.large, ml.r5d.xlarge, ml.r6g.12xlarge, ml.r6g.16xlarge, ml.r6g.2xlarge, ml.r6g.4xlarge, ml.r6g.8xlarge, ml.r6g.large, ml.r6g.xlarge, ml.r6gd.12xlarge, ml.r6gd.16xlarge, ml.r6gd.2xlarge, ml.r6gd.4xlarge, ml.r6gd.8xlarge, ml.r6gd.large, ml.r6gd.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r7gd.12xlarge, ml.r7gd.16xlarge, ml.r7gd.2xlarge, ml.r7gd.4xlarge, ml.r7gd.8xlarge, ml.r7gd.large, ml.r7gd.medium, ml.r7gd.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.r8g.12xlarge, ml.r8g.16xlarge, ml.r8g.24xlarge, ml.r8g.2xlarge, ml.r8g.48xlarge, ml.r8g.4xlarge, ml.r8g.8xlarge, ml.r8g.large, ml.r8g.medium, ml.r8g.xlarge, ml.t2.2xlarge, ml.t2.large, ml.t2.medium, ml.t2.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, ml.trn2.48xlarge], mayBeEmpty: false, from: validator}
  - {path: productionVariants.managedInstanceScaling.maxInstanceCount, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: productionVariants.managedInstanceScaling.minInstanceCount, range: {min: 0}, from: validator}
  - {path: productionVariants.managedInstanceScaling.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: productionVariants.modelDataDownloadTimeoutInSeconds, range: {min: 60, max: 3600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: productionVariants.modelName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: productionVariants.routingConfigs.routingStrategy, allowed: [LEAST_OUTSTANDING_REQUESTS, RANDOM], from: validator}
  - {path: productionVariants.serverlessConfig.maxConcurrency, range: {min: 1, max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: productionVariants.serverlessConfig.memorySizeInMb, allowed: [1024, 2048, 3072, 4096, 5120, 6144], from: validator}
  - {path: productionVariants.serverlessConfig.provisionedConcurrency, range: {min: 1, max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: productionVariants.variantName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: productionVariants.volumeSizeInGb, range: {min: 1, max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: shadowProductionVariants, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: shadowProductionVariants.acceleratorType, allowed: [ml.eia1.large, ml.eia1.medium, ml.eia1.xlarge, ml.eia2.large, ml.eia2.medium, ml.eia2.xlarge], mayBeEmpty: false, from: validator}
  - {path: shadowProductionVariants.containerStartupHealthCheckTimeoutInSeconds, range: {min: 60, max: 3600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: shadowProductionVariants.coreDumpConfig.destinationS3Uri, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: shadowProductionVariants.coreDumpConfig.destinationS3Uri, pattern: '^(https|s3)://([^/])/?(.*)$', from: validator}
  - {path: shadowProductionVariants.coreDumpConfig.kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: shadowProductionVariants.coreDumpConfig.kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: shadowProductionVariants.inferenceAmiVersion, allowed: [al2-ami-sagemaker-inference-gpu-2, al2-ami-sagemaker-inference-gpu-2-1, al2-ami-sagemaker-inference-gpu-3-1, al2-ami-sagemaker-inference-neuron-2, al2023-ami-sagemaker-inference-gpu-4-1], mayBeEmpty: false, from: validator}
  - {path: shadowProductionVariants.initialInstanceCount, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: shadowProductionVariants.initialVariantWeight, range: {min: 0}, from: validator}
  - {path: shadowProductionVariants.instanceType, allowed: [ml.c4.2xlarge, ml.c4.4xlarge, ml.c4.8xlarge, ml.c4.large, ml.c4.xlarge, ml.c5.18xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.large, ml.c5.xlarge, ml.c5d.18xlarge, ml.c5d.2xlarge, ml.c5d.4xlarge, ml.c5d.9xlarge, ml.c5d.large, ml.c5d.xlarge, ml.c6g.12xlarge, ml.c6g.16xlarge, ml.c6g.2xlarge, ml.c6g.4xlarge, ml.c6g.8xlarge, ml.c6g.large, ml.c6g.xlarge, ml.c6gd.12xlarge, ml.c6gd.16xlarge, ml.c6gd.2xlarge, ml.c6gd.4xlarge, ml.c6gd.8xlarge, ml.c6gd.large, ml.c6gd.xlarge, ml.c6gn.12xlarge, ml.c6gn.16xlarge, ml.c6gn.2xlarge, ml.c6gn.4xlarge, ml.c6gn.8xlarge, ml.c6gn.large, ml.c6gn.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6in.12xlarge, ml.c6in.16xlarge, ml.c6in.24xlarge, ml.c6in.2xlarge, ml.c6in.32xlarge, ml.c6in.4xlarge, ml.c6in.8xlarge, ml.c6in.large, ml.c6in.xlarge, ml.c7g.12xlarge, ml.c7g.16xlarge, ml.c7g.2xlarge, ml.c7g.4xlarge, ml.c7g.8xlarge, ml.c7g.large, ml.c7g.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.c8g.12xlarge, ml.c8g.16xlarge, ml.c8g.24xlarge, ml.c8g.2xlarge, ml.c8g.48xlarge, ml.c8g.4xlarge, ml.c8g.8xlarge, ml.c8g.large, ml.c8g.medium, ml.c8g.xlarge, ml.dl1.24xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.g7e.12xlarge, ml.g7e.24xlarge, ml.g7e.2xlarge, ml.g7e.48xlarge, ml.g7e.4xlarge, ml.g7e.8xlarge, ml.inf1.24xlarge, ml.inf1.2xlarge, ml.inf1.6xlarge, ml.inf1.xlarge, ml.inf2.24xlarge, ml.inf2.48xlarge, ml.inf2.8xlarge, ml.inf2.xlarge, ml.m4.10xlarge, ml.m4.16xlarge, ml.m4.2xlarge, ml.m4.4xlarge, ml.m4.xlarge, ml.m5.12xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.large, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6g.12xlarge, ml.m6g.16xlarge, ml.m6g.2xlarge, ml.m6g.4xlarge, ml.m6g.8xlarge, ml.m6g.large, ml.m6g.xlarge, ml.m6gd.12xlarge, ml.m6gd.16xlarge, ml.m6gd.2xlarge, ml.m6gd.4xlarge, ml.m6gd.8xlarge, ml.m6gd.large, ml.m6gd.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.m8g.12xlarge, ml.m8g.16xlarge, ml.m8g.24xlarge, ml.m8g.2xlarge, ml.m8g.48xlarge, ml.m8g.4xlarge, ml.m8g.8xlarge, ml.m8g.large, ml.m8g.medium, ml.m8g.xlarge, ml.p2.16xlarge, ml.p2.8xlarge, ml.p2.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5e.48xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.p6-b300.48xlarge, ml.p6e-gb200.36xlarge, ml.r5.12xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.large, ml.r5.xlarge, ml.r5d.12xlarge, ml.r5d.24xlarge, ml.r5d.2xlarge, ml.r5d.4xlarge, ml.r5d.large, ml.r5d.xlarge, ml.r6g.12xlarge, ml.r6g.16xlarge, ml.r6g.2xlarge, ml.r6g.4xlarge, ml.r6g.8xlarge, ml.r6g.large, ml.r6g.xlarge, ml.r6gd.12xlarge, ml.r6gd.16xlarge, ml.r6gd.2xlarge, ml.r6gd.4xlarge, ml.r6gd.8xlarge, ml.r6gd.large, ml.r6gd.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r7gd.12xlarge, ml.r7gd.16xlarge, ml.r7gd.2xlarge, ml.r7gd.4xlarge, ml.r7gd.8xlarge, ml.r7gd.large, ml.r7gd.medium, ml.r7gd.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.r8g.12xlarge, ml.r8g.16xlarge, ml.r8g.24xlarge, ml.r8g.2xlarge, ml.r8g.48xlarge, ml.r8g.4xlarge, ml.r8g.8xlarge, ml.r8g.large, ml.r8g.medium, ml.r8g.xlarge, ml.t2.2xlarge, ml.t2.large, ml.t2.medium, ml.t2.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, ml.trn2.48xlarge], mayBeEmpty: false, from: validator}
  - {path: shadowProductionVariants.managedInstanceScaling.maxInstanceCount, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: shadowProductionVariants.managedInstanceScaling.minInstanceCount, range: {min: 0}, from: validator}
  - {path: shadowProductionVariants.managedInstanceScaling.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: shadowProductionVariants.modelDataDownloadTimeoutInSeconds, range: {min: 60, max: 3600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: shadowProductionVariants.modelName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: shadowProductionVariants.routingConfigs.routingStrategy, allowed: [LEAST_OUTSTANDING_REQUESTS, RANDOM], from: validator}
  - {path: shadowProductionVariants.serverlessConfig.maxConcurrency, range: {min: 1, max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: shadowProductionVariants.serverlessConfig.memorySizeInMb, allowed: [1024, 2048, 3072, 4096, 5120, 6144], from: validator}
  - {path: shadowProductionVariants.serverlessConfig.provisionedConcurrency, range: {min: 1, max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: shadowProductionVariants.variantName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: shadowProductionVariants.volumeSizeInGb, range: {min: 1, max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sagemaker-featuregroup}
spec:
  targets:
  - {pulumi: 'aws:sagemaker:FeatureGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_feature_group
    client: cli
    fields: [catalog, collectionConfig, collectionType, dataCatalogConfig, database, description, dimension, disableGlueTableCreation, enableOnlineStore, eventTimeFeatureName, featureDefinitions, featureGroupName, featureName, featureType, kmsKeyId, offlineStoreConfig, onlineStoreConfig, provisionedReadCapacityUnits, provisionedWriteCapacityUnits, recordIdentifierFeatureName, region, resolvedOutputS3Uri, roleArn, s3StorageConfig, s3Uri, securityConfig, storageType, tableFormat, tableName, tags, throughputConfig, throughputMode, ttlDuration, unit, value, vectorConfig]
  rules:
  - {atLeastOneOf: [offlineStoreConfig, onlineStoreConfig], from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: eventTimeFeatureName, immutable: true, compare: exact, from: code}
  - {path: eventTimeFeatureName, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: eventTimeFeatureName, pattern: '^[a-zA-Z0-9!"#%&''()+,:;<=>?@\[\\\]\^`{|}~\t\n](?s:.)*$', from: trial}
  - {path: featureDefinitions, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: featureDefinitions, items: {max: 2500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: featureDefinitions, required: true, from: schema}
  - {path: featureDefinitions.collectionConfig.vectorConfig.dimension, range: {min: 1, max: 8192}, witness: botocore 1.45.8, from: validator}
  - {path: featureDefinitions.collectionType, allowed: [List, Set, Vector], mayBeEmpty: false, from: validator}
  - {path: featureDefinitions.featureName, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: featureDefinitions.featureName, pattern: '^[a-zA-Z0-9!"#%&''()+,:;<=>?@\[\\\]\^`{|}~\t\n](?s:.)*$', from: trial}
  - {path: featureDefinitions.featureType, allowed: [Fractional, Integral, String], mayBeEmpty: false, from: validator}
  - {path: featureGroupName, immutable: true, compare: exact, from: code}
  - {path: featureGroupName, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: featureGroupName, pattern: '^[a-zA-Z0-9!"#%&''()+,:;<=>?@\[\\\]\^`{|}~\t\n](?s:.)*$', from: trial}
  - {path: offlineStoreConfig, immutable: true, compare: exact, from: code}
  - {path: offlineStoreConfig.dataCatalogConfig.catalog, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: offlineStoreConfig.dataCatalogConfig.database, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: offlineStoreConfig.dataCatalogConfig.tableName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: offlineStoreConfig.s3StorageConfig.kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: offlineStoreConfig.s3StorageConfig.kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: offlineStoreConfig.s3StorageConfig.resolvedOutputS3Uri, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: offlineStoreConfig.s3StorageConfig.s3Uri, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: offlineStoreConfig.tableFormat, allowed: [Default, Glue, Iceberg], mayBeEmpty: false, from: validator}
  - {path: onlineStoreConfig.enableOnlineStore, immutable: true, compare: exact, computed: false, from: code}
  - {path: onlineStoreConfig.securityConfig, immutable: true, compare: exact, from: code}
  - {path: onlineStoreConfig.securityConfig.kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: onlineStoreConfig.securityConfig.kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: onlineStoreConfig.storageType, allowed: [InMemory, Standard], mayBeEmpty: false, from: validator}
  - {path: onlineStoreConfig.storageType, immutable: true, compare: exact, computed: false, from: code}
  - {path: onlineStoreConfig.ttlDuration.unit, allowed: [Days, Hours, Minutes, Seconds, Weeks], mayBeEmpty: false, from: validator}
  - {path: onlineStoreConfig.ttlDuration.value, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: recordIdentifierFeatureName, immutable: true, compare: exact, from: code}
  - {path: recordIdentifierFeatureName, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: recordIdentifierFeatureName, pattern: '^[a-zA-Z0-9!"#%&''()+,:;<=>?@\[\\\]\^`{|}~\t\n](?s:.)*$', from: trial}
  - {path: roleArn, immutable: true, compare: exact, from: code}
  - {path: roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: throughputConfig.provisionedReadCapacityUnits, range: {min: 0, max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: throughputConfig.provisionedWriteCapacityUnits, range: {min: 0, max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: throughputConfig.throughputMode, allowed: [OnDemand, Provisioned], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sagemaker-flowdefinition}
spec:
  targets:
  - {pulumi: 'aws:sagemaker:FlowDefinition'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_flow_definition
    client: cli
    fields: [amountInUsd, awsManagedHumanLoopRequestSource, cents, dollars, flowDefinitionName, humanLoopActivationConditions, humanLoopActivationConditionsConfig, humanLoopActivationConfig, humanLoopConfig, humanLoopRequestSource, humanTaskUiArn, kmsKeyId, outputConfig, publicWorkforceTaskPrice, region, roleArn, s3OutputPath, tags, taskAvailabilityLifetimeInSeconds, taskCount, taskDescription, taskKeywords, taskTimeLimitInSeconds, taskTitle, tenthFractionsOfACent, workteamArn]
  rules:
  - {path: flowDefinitionName, immutable: true, compare: exact, from: code}
  - {path: flowDefinitionName, length: {max: 63}, witness: botocore 1.45.8, from: validator}
  - {path: flowDefinitionName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: humanLoopActivationConfig, requires: [humanLoopRequestSource], from: validator}
  - {path: humanLoopActivationConfig.humanLoopActivationConditionsConfig.humanLoopActivationConditions, format: json, from: validator}
  - {path: humanLoopActivationConfig.humanLoopActivationConditionsConfig.humanLoopActivationConditions, immutable: true, compare: json, from: code}
  - {path: humanLoopConfig.humanTaskUiArn, immutable: true, compare: exact, from: code}
  - {path: humanLoopConfig.humanTaskUiArn, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: humanLoopConfig.humanTaskUiArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: humanLoopConfig.publicWorkforceTaskPrice, immutable: true, compare: exact, from: code}
  - {path: humanLoopConfig.publicWorkforceTaskPrice.amountInUsd.cents, range: {min: 0, max: 99}, witness: botocore 1.45.8, from: validator}
  - {path: humanLoopConfig.publicWorkforceTaskPrice.amountInUsd.dollars, range: {min: 0, max: 2}, witness: botocore 1.45.8, from: validator}
  - {path: humanLoopConfig.publicWorkforceTaskPrice.amountInUsd.tenthFractionsOfACent, range: {min: 0, max: 9}, witness: botocore 1.45.8, from: validator}
  - {path: humanLoopConfig.taskAvailabilityLifetimeInSeconds, immutable: true, compare: exact, computed: false, from: code}
  - {path: humanLoopConfig.taskAvailabilityLifetimeInSeconds, range: {min: 1, max: 864000}, from: validator}
  - {path: humanLoopConfig.taskCount, immutable: true, compare: exact, from: code}
  - {path: humanLoopConfig.taskCount, range: {min: 1, max: 3}, witness: botocore 1.45.8, from: validator}
  - {path: humanLoopConfig.taskDescription, immutable: true, compare: exact, from: code}
  - {path: humanLoopConfig.taskDescription, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: humanLoopConfig.taskKeywords, items: {max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: humanLoopConfig.taskKeywords, length: {max: 30}, witness: botocore 1.45.8, from: validator}
  - {path: humanLoopConfig.taskKeywords, pattern: '^[0-9A-Za-z]+( [0-9A-Za-z]+)*$', from: validator}
  - {path: humanLoopConfig.taskTimeLimitInSeconds, immutable: true, compare: exact, default: 3600, from: code}
  - {path: humanLoopConfig.taskTimeLimitInSeconds, range: {min: 30, max: 28800}, from: validator}
  - {path: humanLoopConfig.taskTitle, immutable: true, compare: exact, from: code}
  - {path: humanLoopConfig.taskTitle, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: humanLoopConfig.workteamArn, immutable: true, compare: exact, from: code}
  - {path: humanLoopConfig.workteamArn, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: humanLoopConfig.workteamArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: humanLoopRequestSource, immutable: true, compare: exact, from: code}
  - {path: humanLoopRequestSource, requires: [humanLoopActivationConfig], from: validator}
  - {path: humanLoopRequestSource.awsManagedHumanLoopRequestSource, allowed: [AWS/Rekognition/DetectModerationLabels/Image/V3, AWS/Textract/AnalyzeDocument/Forms/V1], from: validator}
  - {path: outputConfig, immutable: true, compare: exact, from: code}
  - {path: outputConfig.kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: outputConfig.kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: outputConfig.s3OutputPath, length: {max: 512}, from: validator}
  - {path: outputConfig.s3OutputPath, pattern: '^(https|s3)://([^/])/?(.*)$', from: validator}
  - {path: roleArn, immutable: true, compare: exact, from: code}
  - {path: roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sagemaker-hub}
spec:
  targets:
  - {pulumi: 'aws:sagemaker:Hub'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_hub
    client: cli
    fields: [hubDescription, hubDisplayName, hubName, hubSearchKeywords, region, s3OutputPath, s3StorageConfig, tags]
  rules:
  - {path: hubDescription, length: {max: 1024}, from: validator}
  - {path: hubDisplayName, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: hubName, immutable: true, compare: exact, from: code}
  - {path: hubName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: hubName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: hubSearchKeywords, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: hubSearchKeywords, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: s3StorageConfig, immutable: true, compare: exact, from: code}
  - {path: s3StorageConfig.s3OutputPath, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: s3StorageConfig.s3OutputPath, pattern: '^(https|s3)://([^/])/?(.*)$', mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sagemaker-humantaskui}
spec:
  targets:
  - {pulumi: 'aws:sagemaker:HumanTaskUI'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_human_task_ui
    client: cli
    fields: [content, humanTaskUiName, region, tags, uiTemplate]
  rules:
  - {path: humanTaskUiName, immutable: true, compare: exact, from: code}
  - {path: humanTaskUiName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: humanTaskUiName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: uiTemplate, immutable: true, compare: exact, from: code}
  - {path: uiTemplate.content, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sagemaker-hyperparametertuningjob}
spec:
  targets:
  - {pulumi: 'aws:sagemaker:HyperParameterTuningJob'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_hyper_parameter_tuning_job
    client: cli
    fields: [acceptEula, algorithmName, algorithmSpecification, allocationStrategy, attributeNames, autoParameters, autotune, bestObjectiveNotImproving, categoricalParameterRanges, channelName, checkpointConfig, completeOnConvergence, compressionType, config, contentType, continuousParameterRanges, convergenceDetected, create, dataSource, definitionName, delete, directoryPath, enableInterContainerTrafficEncryption, enableManagedSpotTraining, enableMultipleJobs, enableNetworkIsolation, environment, fileSystemAccessMode, fileSystemDataSource, fileSystemId, fileSystemType, hubAccessConfig, hubContentArn, hyperParameterRanges, hyperParameterTuningResourceConfig, hyperbandStrategyConfig, inputDataConfigs, inputMode, instanceConfigs, instanceCount, instanceGroupName, instanceGroupNames, instanceGroups, instancePlacementConfig, instanceType, integerParameterRanges, keepAlivePeriodInSeconds, kmsKeyId, localPath, maxNumberOfTrainingJobs, maxNumberOfTrainingJobsNotImproving, maxParallelTrainingJobs, maxPendingTimeInSeconds, maxResource, maxRuntimeInSeconds, maxValue, maxWaitTimeInSeconds, maximumRetryAttempts, metricDefinitions, metricName, minResource, minValue, mode, modelAccessConfig, name, objective, outputDataConfig, parameterRanges, parentHyperParameterTuningJobs, placementSpecifications, randomSeed, recordWrapperType, regex, region, resourceConfig, resourceLimits, retryStrategies, roleArn, s3DataDistributionType, s3DataSource, s3DataType, s3OutputPath, s3Uri, scalingType, securityGroupIds, seed, shuffleConfig, staticHyperParameters, stoppingCondition, strategy, strategyConfig, subnets, tags, targetObjectiveMetricValue, timeouts, trainingImage, trainingInputMode, trainingJobDefinition, trainingJobDefinitions, trainingJobEarlyStoppingType, trainingPlanArn, tuningJobCompletionCriteria, tuningObjective, type, ultraServerId, valueHint, values, volumeKmsKeyId, volumeSizeInGb, vpcConfig, warmStartConfig, warmStartType]
  rules:
  - {path: autotune, immutable: true, listType: ordered, from: code}
  - {path: autotune.mode, allowed: [Enabled], from: validator}
  - {path: config.objective.metricName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: config.objective.type, allowed: [Maximize, Minimize], from: validator}
  - {path: config.parameterRanges.autoParameters, items: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: config.parameterRanges.autoParameters.name, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: config.parameterRanges.autoParameters.valueHint, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: config.parameterRanges.categoricalParameterRanges, items: {max: 30}, witness: botocore 1.45.8, from: model}
  - {path: config.parameterRanges.categoricalParameterRanges.name, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: config.parameterRanges.categoricalParameterRanges.values, items: {max: 30}, witness: botocore 1.45.8, from: validator}
  - {path: config.parameterRanges.categoricalParameterRanges.values, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: config.parameterRanges.categoricalParameterRanges.values, required: true, from: schema}
  - {path: config.parameterRanges.continuousParameterRanges, items: {max: 30}, witness: botocore 1.45.8, from: model}
  - {path: config.parameterRanges.continuousParameterRanges.maxValue, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: config.parameterRanges.continuousParameterRanges.minValue, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: config.parameterRanges.continuousParameterRanges.name, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: config.parameterRanges.continuousParameterRanges.scalingType, allowed: [Auto, Linear, Logarithmic, ReverseLogarithmic], from: validator}
  - {path: config.parameterRanges.integerParameterRanges, items: {max: 30}, witness: botocore 1.45.8, from: model}
  - {path: config.parameterRanges.integerParameterRanges.maxValue, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: config.parameterRanges.integerParameterRanges.minValue, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: config.parameterRanges.integerParameterRanges.name, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: config.parameterRanges.integerParameterRanges.scalingType, allowed: [Auto, Linear, Logarithmic, ReverseLogarithmic], from: validator}
  - {path: config.randomSeed, range: {min: 0}, from: validator}
  - {path: config.resourceLimits.maxNumberOfTrainingJobs, range: {min: 1}, witness: botocore 1.45.8, from: validator}
  - {path: config.resourceLimits.maxParallelTrainingJobs, range: {min: 1}, witness: botocore 1.45.8, from: validator}
  - {path: config.resourceLimits.maxRuntimeInSeconds, range: {min: 120, max: 15768000}, witness: botocore 1.45.8, from: validator}
  - {path: config.strategy, allowed: [Bayesian, Grid, Hyperband, Random], from: validator}
  - {path: config.strategyConfig.hyperbandStrategyConfig.maxResource, range: {min: 1}, witness: botocore 1.45.8, from: validator}
  - {path: config.strategyConfig.hyperbandStrategyConfig.minResource, range: {min: 1}, witness: botocore 1.45.8, from: validator}
  - {path: config.trainingJobEarlyStoppingType, allowed: [Auto, 'Off'], from: validator}
  - {path: config.tuningJobCompletionCriteria.bestObjectiveNotImproving.maxNumberOfTrainingJobsNotImproving, range: {min: 3}, witness: botocore 1.45.8, from: validator}
  - {path: config.tuningJobCompletionCriteria.convergenceDetected.completeOnConvergence, allowed: [Disabled, Enabled], from: validator}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 32}, witness: botocore 1.45.8, from: model}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', mayBeEmpty: false, from: trial}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: trainingJobDefinition.algorithmSpecification.algorithmName, length: {max: 170}, mayBeEmpty: false, witness: botocore 1.45.8, from: model}
  - {path: trainingJobDefinition.algorithmSpecification.metricDefinitions, items: {max: 40}, witness: botocore 1.45.8, from: model}
  - {path: trainingJobDefinition.algorithmSpecification.metricDefinitions.name, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: trainingJobDefinition.algorithmSpecification.metricDefinitions.regex, length: {max: 500}, witness: botocore 1.45.8, from: model}
  - {path: trainingJobDefinition.algorithmSpecification.trainingImage, forbids: [algorithmName], from: validator}
  - {path: trainingJobDefinition.algorithmSpecification.trainingImage, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.checkpointConfig.localPath, length: {max: 4096}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.checkpointConfig.s3Uri, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.checkpointConfig.s3Uri, pattern: '^[^ /]+://', from: validator}
  - {path: trainingJobDefinition.definitionName, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.definitionName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: trainingJobDefinition.environment, entries: {max: 48}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: trainingJobDefinition.environment, keys: true, length: {max: 512}, witness: botocore 1.45.8, from: model}
  - {path: 'trainingJobDefinition.environment.*', length: {max: 512}, witness: botocore 1.45.8, from: model}
  - {path: trainingJobDefinition.hyperParameterRanges.autoParameters, items: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: trainingJobDefinition.hyperParameterRanges.autoParameters.name, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.hyperParameterRanges.autoParameters.valueHint, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.hyperParameterRanges.categoricalParameterRanges, items: {max: 30}, witness: botocore 1.45.8, from: model}
  - {path: trainingJobDefinition.hyperParameterRanges.categoricalParameterRanges.name, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.hyperParameterRanges.categoricalParameterRanges.values, items: {max: 30}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.hyperParameterRanges.categoricalParameterRanges.values, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.hyperParameterRanges.categoricalParameterRanges.values, required: true, from: schema}
  - {path: trainingJobDefinition.hyperParameterRanges.continuousParameterRanges, items: {max: 30}, witness: botocore 1.45.8, from: model}
  - {path: trainingJobDefinition.hyperParameterRanges.continuousParameterRanges.maxValue, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.hyperParameterRanges.continuousParameterRanges.minValue, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.hyperParameterRanges.continuousParameterRanges.name, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.hyperParameterRanges.continuousParameterRanges.scalingType, allowed: [Auto, Linear, Logarithmic, ReverseLogarithmic], from: validator}
  - {path: trainingJobDefinition.hyperParameterRanges.integerParameterRanges, items: {max: 30}, witness: botocore 1.45.8, from: model}
  - {path: trainingJobDefinition.hyperParameterRanges.integerParameterRanges.maxValue, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.hyperParameterRanges.integerParameterRanges.minValue, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.hyperParameterRanges.integerParameterRanges.name, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.hyperParameterRanges.integerParameterRanges.scalingType, allowed: [Auto, Linear, Logarithmic, ReverseLogarithmic], from: validator}
  - {path: trainingJobDefinition.hyperParameterTuningResourceConfig.allocationStrategy, allowed: [Prioritized], from: validator}
  - {path: trainingJobDefinition.hyperParameterTuningResourceConfig.instanceConfigs, items: {max: 6}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.hyperParameterTuningResourceConfig.instanceConfigs.instanceCount, range: {min: 0}, from: validator}
  - {path: trainingJobDefinition.hyperParameterTuningResourceConfig.instanceConfigs.volumeSizeInGb, range: {min: 0}, from: validator}
  - {path: trainingJobDefinition.hyperParameterTuningResourceConfig.instanceCount, forbids: [instanceConfigs], from: validator}
  - {path: trainingJobDefinition.hyperParameterTuningResourceConfig.instanceCount, range: {min: 0}, from: validator}
  - {path: trainingJobDefinition.hyperParameterTuningResourceConfig.volumeKmsKeyId, length: {max: 2048}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.hyperParameterTuningResourceConfig.volumeKmsKeyId, pattern: '^[a-zA-Z0-9/:_-]+$', from: trial}
  - {path: trainingJobDefinition.hyperParameterTuningResourceConfig.volumeSizeInGb, forbids: [instanceConfigs], from: validator}
  - {path: trainingJobDefinition.hyperParameterTuningResourceConfig.volumeSizeInGb, range: {min: 0}, from: validator}
  - {path: trainingJobDefinition.inputDataConfigs, items: {max: 20}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.inputDataConfigs.channelName, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.inputDataConfigs.channelName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: trainingJobDefinition.inputDataConfigs.compressionType, allowed: [Gzip, None], from: validator}
  - {path: trainingJobDefinition.inputDataConfigs.contentType, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.inputDataConfigs.dataSource.fileSystemDataSource.directoryPath, length: {max: 4096}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.inputDataConfigs.dataSource.fileSystemDataSource.fileSystemAccessMode, allowed: [ro, rw], from: validator}
  - {path: trainingJobDefinition.inputDataConfigs.dataSource.fileSystemDataSource.fileSystemId, length: {min: 11, max: 21}, witness: botocore 1.45.8, from: model}
  - {path: trainingJobDefinition.inputDataConfigs.dataSource.fileSystemDataSource.fileSystemType, allowed: [EFS, FSxLustre], from: validator}
  - {path: trainingJobDefinition.inputDataConfigs.dataSource.s3DataSource.attributeNames, items: {max: 16}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.inputDataConfigs.dataSource.s3DataSource.attributeNames, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.inputDataConfigs.dataSource.s3DataSource.hubAccessConfig.hubContentArn, format: arn, from: validator}
  - {path: trainingJobDefinition.inputDataConfigs.dataSource.s3DataSource.hubAccessConfig.hubContentArn, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: trainingJobDefinition.inputDataConfigs.dataSource.s3DataSource.instanceGroupNames, items: {max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.inputDataConfigs.dataSource.s3DataSource.instanceGroupNames, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.inputDataConfigs.dataSource.s3DataSource.s3DataDistributionType, allowed: [FullyReplicated, ShardedByS3Key], from: validator}
  - {path: trainingJobDefinition.inputDataConfigs.dataSource.s3DataSource.s3DataType, allowed: [AugmentedManifestFile, Converse, ManifestFile, S3Prefix], from: validator}
  - {path: trainingJobDefinition.inputDataConfigs.dataSource.s3DataSource.s3Uri, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.inputDataConfigs.dataSource.s3DataSource.s3Uri, pattern: '^[^ /]+://', from: validator}
  - {path: trainingJobDefinition.inputDataConfigs.inputMode, allowed: [FastFile, File, Pipe], from: validator}
  - {path: trainingJobDefinition.inputDataConfigs.recordWrapperType, allowed: [None, RecordIO], from: validator}
  - {path: trainingJobDefinition.outputDataConfig.compressionType, allowed: [GZIP, NONE], from: validator}
  - {path: trainingJobDefinition.outputDataConfig.kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.outputDataConfig.kmsKeyId, pattern: '^[a-zA-Z0-9/:_-]+$', from: trial}
  - {path: trainingJobDefinition.outputDataConfig.s3OutputPath, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.outputDataConfig.s3OutputPath, pattern: '^[^ /]+://', from: validator}
  - {path: trainingJobDefinition.resourceConfig, forbids: [hyperParameterTuningResourceConfig], from: validator}
  - {path: trainingJobDefinition.resourceConfig.instanceCount, range: {min: 0}, from: validator}
  - {path: trainingJobDefinition.resourceConfig.instanceGroups, items: {max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.resourceConfig.instanceGroups.instanceCount, range: {min: 0}, from: validator}
  - {path: trainingJobDefinition.resourceConfig.instanceGroups.instanceGroupName, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.resourceConfig.instanceGroups.instanceType, allowed: [ml.c4.2xlarge, ml.c4.4xlarge, ml.c4.8xlarge, ml.c4.xlarge, ml.c5.18xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.xlarge, ml.c5n.18xlarge, ml.c5n.2xlarge, ml.c5n.4xlarge, ml.c5n.9xlarge, ml.c5n.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.g7e.12xlarge, ml.g7e.24xlarge, ml.g7e.2xlarge, ml.g7e.48xlarge, ml.g7e.4xlarge, ml.g7e.8xlarge, ml.m4.10xlarge, ml.m4.16xlarge, ml.m4.2xlarge, ml.m4.4xlarge, ml.m4.xlarge, ml.m5.12xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.large, ml.m5.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p2.16xlarge, ml.p2.8xlarge, ml.p2.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5e.48xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.p6-b300.48xlarge, ml.p6e-gb200.36xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r5d.12xlarge, ml.r5d.16xlarge, ml.r5d.24xlarge, ml.r5d.2xlarge, ml.r5d.4xlarge, ml.r5d.8xlarge, ml.r5d.large, ml.r5d.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, ml.trn2.48xlarge], from: validator}
  - {path: trainingJobDefinition.resourceConfig.instancePlacementConfig.placementSpecifications, items: {max: 10}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.resourceConfig.instancePlacementConfig.placementSpecifications.instanceCount, range: {min: 0}, from: validator}
  - {path: trainingJobDefinition.resourceConfig.instancePlacementConfig.placementSpecifications.ultraServerId, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.resourceConfig.instanceType, allowed: [ml.c4.2xlarge, ml.c4.4xlarge, ml.c4.8xlarge, ml.c4.xlarge, ml.c5.18xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.xlarge, ml.c5n.18xlarge, ml.c5n.2xlarge, ml.c5n.4xlarge, ml.c5n.9xlarge, ml.c5n.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.g7e.12xlarge, ml.g7e.24xlarge, ml.g7e.2xlarge, ml.g7e.48xlarge, ml.g7e.4xlarge, ml.g7e.8xlarge, ml.m4.10xlarge, ml.m4.16xlarge, ml.m4.2xlarge, ml.m4.4xlarge, ml.m4.xlarge, ml.m5.12xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.large, ml.m5.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p2.16xlarge, ml.p2.8xlarge, ml.p2.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5e.48xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.p6-b300.48xlarge, ml.p6e-gb200.36xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r5d.12xlarge, ml.r5d.16xlarge, ml.r5d.24xlarge, ml.r5d.2xlarge, ml.r5d.4xlarge, ml.r5d.8xlarge, ml.r5d.large, ml.r5d.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, ml.trn2.48xlarge], from: validator}
  - {path: trainingJobDefinition.resourceConfig.keepAlivePeriodInSeconds, range: {min: 0, max: 3600}, from: validator}
  - {path: trainingJobDefinition.resourceConfig.trainingPlanArn, length: {min: 50, max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8, from: model}
  - {path: trainingJobDefinition.resourceConfig.volumeKmsKeyId, length: {max: 2048}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.resourceConfig.volumeKmsKeyId, pattern: '^[a-zA-Z0-9/:_-]+$', from: trial}
  - {path: trainingJobDefinition.resourceConfig.volumeSizeInGb, range: {min: 0}, from: validator}
  - {path: trainingJobDefinition.retryStrategies, items: {max: 1}, from: validator}
  - {path: trainingJobDefinition.retryStrategies.maximumRetryAttempts, range: {min: 1, max: 30}, witness: botocore 1.45.8, from: model}
  - {path: trainingJobDefinition.roleArn, format: arn, from: validator}
  - {path: trainingJobDefinition.roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: trainingJobDefinition.staticHyperParameters, entries: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: trainingJobDefinition.staticHyperParameters, keys: true, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: 'trainingJobDefinition.staticHyperParameters.*', length: {max: 2500}, witness: botocore 1.45.8, from: model}
  - {path: trainingJobDefinition.stoppingCondition.maxPendingTimeInSeconds, range: {min: 7200, max: 2419200}, from: validator}
  - {path: trainingJobDefinition.stoppingCondition.maxRuntimeInSeconds, range: {min: 1}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.stoppingCondition.maxWaitTimeInSeconds, range: {min: 1}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.tuningObjective.metricName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.tuningObjective.type, allowed: [Maximize, Minimize], from: validator}
  - {path: trainingJobDefinition.vpcConfig.securityGroupIds, items: {max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.vpcConfig.securityGroupIds, length: {max: 32}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.vpcConfig.securityGroupIds, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: trainingJobDefinition.vpcConfig.securityGroupIds, required: true, from: schema}
  - {path: trainingJobDefinition.vpcConfig.subnets, items: {max: 16}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.vpcConfig.subnets, length: {max: 32}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinition.vpcConfig.subnets, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: trainingJobDefinition.vpcConfig.subnets, required: true, from: schema}
  - {path: trainingJobDefinitions, items: {max: 10}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.algorithmSpecification.algorithmName, length: {max: 170}, mayBeEmpty: false, witness: botocore 1.45.8, from: model}
  - {path: trainingJobDefinitions.algorithmSpecification.metricDefinitions, items: {max: 40}, witness: botocore 1.45.8, from: model}
  - {path: trainingJobDefinitions.algorithmSpecification.metricDefinitions.name, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: trainingJobDefinitions.algorithmSpecification.metricDefinitions.regex, length: {max: 500}, witness: botocore 1.45.8, from: model}
  - {path: trainingJobDefinitions.algorithmSpecification.trainingImage, forbids: [algorithmName], from: validator}
  - {path: trainingJobDefinitions.algorithmSpecification.trainingImage, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.checkpointConfig.localPath, length: {max: 4096}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.checkpointConfig.s3Uri, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.checkpointConfig.s3Uri, pattern: '^[^ /]+://', from: validator}
  - {path: trainingJobDefinitions.definitionName, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.definitionName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: trainingJobDefinitions.environment, entries: {max: 48}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: trainingJobDefinitions.environment, keys: true, length: {max: 512}, witness: botocore 1.45.8, from: model}
  - {path: 'trainingJobDefinitions.environment.*', length: {max: 512}, witness: botocore 1.45.8, from: model}
  - {path: trainingJobDefinitions.hyperParameterRanges.autoParameters, items: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: trainingJobDefinitions.hyperParameterRanges.autoParameters.name, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.hyperParameterRanges.autoParameters.valueHint, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.hyperParameterRanges.categoricalParameterRanges, items: {max: 30}, witness: botocore 1.45.8, from: model}
  - {path: trainingJobDefinitions.hyperParameterRanges.categoricalParameterRanges.name, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.hyperParameterRanges.categoricalParameterRanges.values, items: {max: 30}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.hyperParameterRanges.categoricalParameterRanges.values, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.hyperParameterRanges.categoricalParameterRanges.values, required: true, from: schema}
  - {path: trainingJobDefinitions.hyperParameterRanges.continuousParameterRanges, items: {max: 30}, witness: botocore 1.45.8, from: model}
  - {path: trainingJobDefinitions.hyperParameterRanges.continuousParameterRanges.maxValue, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.hyperParameterRanges.continuousParameterRanges.minValue, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.hyperParameterRanges.continuousParameterRanges.name, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.hyperParameterRanges.continuousParameterRanges.scalingType, allowed: [Auto, Linear, Logarithmic, ReverseLogarithmic], from: validator}
  - {path: trainingJobDefinitions.hyperParameterRanges.integerParameterRanges, items: {max: 30}, witness: botocore 1.45.8, from: model}
  - {path: trainingJobDefinitions.hyperParameterRanges.integerParameterRanges.maxValue, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.hyperParameterRanges.integerParameterRanges.minValue, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.hyperParameterRanges.integerParameterRanges.name, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.hyperParameterRanges.integerParameterRanges.scalingType, allowed: [Auto, Linear, Logarithmic, ReverseLogarithmic], from: validator}
  - {path: trainingJobDefinitions.hyperParameterTuningResourceConfig.allocationStrategy, allowed: [Prioritized], from: validator}
  - {path: trainingJobDefinitions.hyperParameterTuningResourceConfig.instanceConfigs, items: {max: 6}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.hyperParameterTuningResourceConfig.instanceConfigs.instanceCount, range: {min: 0}, from: validator}
  - {path: trainingJobDefinitions.hyperParameterTuningResourceConfig.instanceConfigs.volumeSizeInGb, range: {min: 0}, from: validator}
  - {path: trainingJobDefinitions.hyperParameterTuningResourceConfig.instanceCount, forbids: [instanceConfigs], from: validator}
  - {path: trainingJobDefinitions.hyperParameterTuningResourceConfig.instanceCount, range: {min: 0}, from: validator}
  - {path: trainingJobDefinitions.hyperParameterTuningResourceConfig.volumeKmsKeyId, length: {max: 2048}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.hyperParameterTuningResourceConfig.volumeKmsKeyId, pattern: '^[a-zA-Z0-9/:_-]+$', from: trial}
  - {path: trainingJobDefinitions.hyperParameterTuningResourceConfig.volumeSizeInGb, forbids: [instanceConfigs], from: validator}
  - {path: trainingJobDefinitions.hyperParameterTuningResourceConfig.volumeSizeInGb, range: {min: 0}, from: validator}
  - {path: trainingJobDefinitions.inputDataConfigs, items: {max: 20}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.inputDataConfigs.channelName, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.inputDataConfigs.channelName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: trainingJobDefinitions.inputDataConfigs.compressionType, allowed: [Gzip, None], from: validator}
  - {path: trainingJobDefinitions.inputDataConfigs.contentType, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.inputDataConfigs.dataSource.fileSystemDataSource.directoryPath, length: {max: 4096}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.inputDataConfigs.dataSource.fileSystemDataSource.fileSystemAccessMode, allowed: [ro, rw], from: validator}
  - {path: trainingJobDefinitions.inputDataConfigs.dataSource.fileSystemDataSource.fileSystemId, length: {min: 11, max: 21}, witness: botocore 1.45.8, from: model}
  - {path: trainingJobDefinitions.inputDataConfigs.dataSource.fileSystemDataSource.fileSystemType, allowed: [EFS, FSxLustre], from: validator}
  - {path: trainingJobDefinitions.inputDataConfigs.dataSource.s3DataSource.attributeNames, items: {max: 16}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.inputDataConfigs.dataSource.s3DataSource.attributeNames, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.inputDataConfigs.dataSource.s3DataSource.hubAccessConfig.hubContentArn, format: arn, from: validator}
  - {path: trainingJobDefinitions.inputDataConfigs.dataSource.s3DataSource.hubAccessConfig.hubContentArn, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: trainingJobDefinitions.inputDataConfigs.dataSource.s3DataSource.instanceGroupNames, items: {max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.inputDataConfigs.dataSource.s3DataSource.instanceGroupNames, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.inputDataConfigs.dataSource.s3DataSource.s3DataDistributionType, allowed: [FullyReplicated, ShardedByS3Key], from: validator}
  - {path: trainingJobDefinitions.inputDataConfigs.dataSource.s3DataSource.s3DataType, allowed: [AugmentedManifestFile, Converse, ManifestFile, S3Prefix], from: validator}
  - {path: trainingJobDefinitions.inputDataConfigs.dataSource.s3DataSource.s3Uri, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.inputDataConfigs.dataSource.s3DataSource.s3Uri, pattern: '^[^ /]+://', from: validator}
  - {path: trainingJobDefinitions.inputDataConfigs.inputMode, allowed: [FastFile, File, Pipe], from: validator}
  - {path: trainingJobDefinitions.inputDataConfigs.recordWrapperType, allowed: [None, RecordIO], from: validator}
  - {path: trainingJobDefinitions.outputDataConfig.compressionType, allowed: [GZIP, NONE], from: validator}
  - {path: trainingJobDefinitions.outputDataConfig.kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.outputDataConfig.kmsKeyId, pattern: '^[a-zA-Z0-9/:_-]+$', from: trial}
  - {path: trainingJobDefinitions.outputDataConfig.s3OutputPath, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.outputDataConfig.s3OutputPath, pattern: '^[^ /]+://', from: validator}
  - {path: trainingJobDefinitions.resourceConfig, forbids: [hyperParameterTuningResourceConfig], from: validator}
  - {path: trainingJobDefinitions.resourceConfig.instanceCount, range: {min: 0}, from: validator}
  - {path: trainingJobDefinitions.resourceConfig.instanceGroups, items: {max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.resourceConfig.instanceGroups.instanceCount, range: {min: 0}, from: validator}
  - {path: trainingJobDefinitions.resourceConfig.instanceGroups.instanceGroupName, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.resourceConfig.instanceGroups.instanceType, allowed: [ml.c4.2xlarge, ml.c4.4xlarge, ml.c4.8xlarge, ml.c4.xlarge, ml.c5.18xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.xlarge, ml.c5n.18xlarge, ml.c5n.2xlarge, ml.c5n.4xlarge, ml.c5n.9xlarge, ml.c5n.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.g7e.12xlarge, ml.g7e.24xlarge, ml.g7e.2xlarge, ml.g7e.48xlarge, ml.g7e.4xlarge, ml.g7e.8xlarge, ml.m4.10xlarge, ml.m4.16xlarge, ml.m4.2xlarge, ml.m4.4xlarge, ml.m4.xlarge, ml.m5.12xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.large, ml.m5.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p2.16xlarge, ml.p2.8xlarge, ml.p2.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5e.48xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.p6-b300.48xlarge, ml.p6e-gb200.36xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r5d.12xlarge, ml.r5d.16xlarge, ml.r5d.24xlarge, ml.r5d.2xlarge, ml.r5d.4xlarge, ml.r5d.8xlarge, ml.r5d.large, ml.r5d.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, ml.trn2.48xlarge], from: validator}
  - {path: trainingJobDefinitions.resourceConfig.instancePlacementConfig.placementSpecifications, items: {max: 10}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.resourceConfig.instancePlacementConfig.placementSpecifications.instanceCount, range: {min: 0}, from: validator}
  - {path: trainingJobDefinitions.resourceConfig.instancePlacementConfig.placementSpecifications.ultraServerId, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.resourceConfig.instanceType, allowed: [ml.c4.2xlarge, ml.c4.4xlarge, ml.c4.8xlarge, ml.c4.xlarge, ml.c5.18xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.xlarge, ml.c5n.18xlarge, ml.c5n.2xlarge, ml.c5n.4xlarge, ml.c5n.9xlarge, ml.c5n.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.g7e.12xlarge, ml.g7e.24xlarge, ml.g7e.2xlarge, ml.g7e.48xlarge, ml.g7e.4xlarge, ml.g7e.8xlarge, ml.m4.10xlarge, ml.m4.16xlarge, ml.m4.2xlarge, ml.m4.4xlarge, ml.m4.xlarge, ml.m5.12xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.large, ml.m5.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p2.16xlarge, ml.p2.8xlarge, ml.p2.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5e.48xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.p6-b300.48xlarge, ml.p6e-gb200.36xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r5d.12xlarge, ml.r5d.16xlarge, ml.r5d.24xlarge, ml.r5d.2xlarge, ml.r5d.4xlarge, ml.r5d.8xlarge, ml.r5d.large, ml.r5d.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, ml.trn2.48xlarge], from: validator}
  - {path: trainingJobDefinitions.resourceConfig.keepAlivePeriodInSeconds, range: {min: 0, max: 3600}, from: validator}
  - {path: trainingJobDefinitions.resourceConfig.trainingPlanArn, length: {min: 50, max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8, from: model}
  - {path: trainingJobDefinitions.resourceConfig.volumeKmsKeyId, length: {max: 2048}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.resourceConfig.volumeKmsKeyId, pattern: '^[a-zA-Z0-9/:_-]+$', from: trial}
  - {path: trainingJobDefinitions.resourceConfig.volumeSizeInGb, range: {min: 0}, from: validator}
  - {path: trainingJobDefinitions.retryStrategies, items: {max: 1}, from: validator}
  - {path: trainingJobDefinitions.retryStrategies.maximumRetryAttempts, range: {min: 1, max: 30}, witness: botocore 1.45.8, from: model}
  - {path: trainingJobDefinitions.roleArn, format: arn, from: validator}
  - {path: trainingJobDefinitions.roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: trainingJobDefinitions.staticHyperParameters, entries: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: trainingJobDefinitions.staticHyperParameters, keys: true, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: 'trainingJobDefinitions.staticHyperParameters.*', length: {max: 2500}, witness: botocore 1.45.8, from: model}
  - {path: trainingJobDefinitions.stoppingCondition.maxPendingTimeInSeconds, range: {min: 7200, max: 2419200}, from: validator}
  - {path: trainingJobDefinitions.stoppingCondition.maxRuntimeInSeconds, range: {min: 1}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.stoppingCondition.maxWaitTimeInSeconds, range: {min: 1}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.tuningObjective.metricName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.tuningObjective.type, allowed: [Maximize, Minimize], from: validator}
  - {path: trainingJobDefinitions.vpcConfig.securityGroupIds, items: {max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.vpcConfig.securityGroupIds, length: {max: 32}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.vpcConfig.securityGroupIds, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: trainingJobDefinitions.vpcConfig.securityGroupIds, required: true, from: schema}
  - {path: trainingJobDefinitions.vpcConfig.subnets, items: {max: 16}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.vpcConfig.subnets, length: {max: 32}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobDefinitions.vpcConfig.subnets, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: trainingJobDefinitions.vpcConfig.subnets, required: true, from: schema}
  - {path: warmStartConfig, immutable: true, listType: ordered, from: code}
  - {path: warmStartConfig.parentHyperParameterTuningJobs, items: {max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: warmStartConfig.parentHyperParameterTuningJobs.name, length: {max: 32}, witness: botocore 1.45.8, from: model}
  - {path: warmStartConfig.warmStartType, allowed: [IdenticalDataAndAlgorithm, TransferLearning], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sagemaker-image}
spec:
  targets:
  - {pulumi: 'aws:sagemaker:Image'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_image
    client: cli
    fields: [description, displayName, imageName, region, roleArn, tags]
  rules:
  - {path: description, length: {max: 512}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: displayName, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: imageName, immutable: true, compare: exact, from: code}
  - {path: imageName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: imageName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9.-]*[a-zA-Z0-9])?$', from: trial}
  - {path: roleArn, immutable: true, compare: exact, from: code}
  - {path: roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sagemaker-imageversion}
spec:
  targets:
  - {pulumi: 'aws:sagemaker:ImageVersion'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_image_version
    client: cli
    fields: [aliases, baseImage, horovod, imageName, jobType, mlFramework, processor, programmingLang, region, releaseNotes, vendorGuidance]
  rules:
  - {path: aliases, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: baseImage, immutable: true, compare: exact, from: code}
  - {path: baseImage, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: imageName, immutable: true, compare: exact, from: code}
  - {path: imageName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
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
metadata: {name: pulumi-aws-sagemaker-labelingjob}
spec:
  targets:
  - {pulumi: 'aws:sagemaker:LabelingJob'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_labeling_job
    client: cli
    fields: [amountInUsd, annotationConsolidationConfig, annotationConsolidationLambdaArn, cents, contentClassifiers, dataAttributes, dataSource, dollars, humanTaskConfig, humanTaskUiArn, initialActiveLearningModelArn, inputConfig, kmsKeyId, labelAttributeName, labelCategoryConfigS3Uri, labelingJobAlgorithmSpecificationArn, labelingJobAlgorithmsConfig, labelingJobName, labelingJobResourceConfig, manifestS3Uri, maxConcurrentTaskCount, maxHumanLabeledObjectCount, maxPercentageOfInputDatasetLabeled, numberOfHumanWorkersPerDataObject, outputConfig, preHumanTaskLambdaArn, publicWorkforceTaskPrice, region, roleArn, s3DataSource, s3OutputPath, securityGroupIds, snsDataSource, snsTopicArn, stoppingConditions, subnets, tags, taskAvailabilityLifetimeInSeconds, taskDescription, taskKeywords, taskTimeLimitInSeconds, taskTitle, tenthFractionsOfACent, uiConfig, uiTemplateS3Uri, volumeKmsKeyId, vpcConfig, workteamArn]
  rules:
  - {path: humanTaskConfig, immutable: true, listType: ordered, from: code}
  - {path: humanTaskConfig.annotationConsolidationConfig.annotationConsolidationLambdaArn, format: arn, from: validator}
  - {path: humanTaskConfig.annotationConsolidationConfig.annotationConsolidationLambdaArn, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: humanTaskConfig.maxConcurrentTaskCount, range: {min: 1, max: 5000}, witness: botocore 1.45.8, from: validator}
  - {path: humanTaskConfig.numberOfHumanWorkersPerDataObject, range: {min: 1, max: 9}, witness: botocore 1.45.8, from: validator}
  - {path: humanTaskConfig.preHumanTaskLambdaArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: humanTaskConfig.preHumanTaskLambdaArn, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: humanTaskConfig.publicWorkforceTaskPrice.amountInUsd.cents, range: {min: 0, max: 99}, witness: botocore 1.45.8, from: model}
  - {path: humanTaskConfig.publicWorkforceTaskPrice.amountInUsd.dollars, range: {min: 0, max: 2}, witness: botocore 1.45.8, from: model}
  - {path: humanTaskConfig.publicWorkforceTaskPrice.amountInUsd.tenthFractionsOfACent, range: {min: 0, max: 9}, witness: botocore 1.45.8, from: model}
  - {path: humanTaskConfig.taskAvailabilityLifetimeInSeconds, range: {min: 60}, witness: botocore 1.45.8, from: model}
  - {path: humanTaskConfig.taskDescription, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: humanTaskConfig.taskKeywords, items: {max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: humanTaskConfig.taskKeywords, length: {max: 30}, witness: botocore 1.45.8, from: validator}
  - {path: humanTaskConfig.taskTimeLimitInSeconds, range: {min: 30}, witness: botocore 1.45.8, from: model}
  - {path: humanTaskConfig.taskTitle, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: humanTaskConfig.uiConfig.humanTaskUiArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: humanTaskConfig.uiConfig.humanTaskUiArn, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: humanTaskConfig.uiConfig.uiTemplateS3Uri, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: humanTaskConfig.uiConfig.uiTemplateS3Uri, pattern: '^[^ /]+://', mayBeEmpty: false, from: validator}
  - {path: humanTaskConfig.workteamArn, format: arn, from: validator}
  - {path: humanTaskConfig.workteamArn, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: inputConfig, immutable: true, listType: ordered, from: code}
  - {path: inputConfig.dataAttributes.contentClassifiers, allowed: [FreeOfAdultContent, FreeOfPersonallyIdentifiableInformation], from: validator}
  - {path: inputConfig.dataAttributes.contentClassifiers, items: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: inputConfig.dataSource.s3DataSource.manifestS3Uri, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: inputConfig.dataSource.s3DataSource.manifestS3Uri, pattern: '^[^ /]+://', from: validator}
  - {path: inputConfig.dataSource.snsDataSource.snsTopicArn, format: arn, from: validator}
  - {path: inputConfig.dataSource.snsDataSource.snsTopicArn, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: labelAttributeName, immutable: true, from: code}
  - {path: labelAttributeName, length: {max: 127}, witness: botocore 1.45.8, from: model}
  - {path: labelAttributeName, pattern: '^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,126}$', from: validator}
  - {path: labelCategoryConfigS3Uri, immutable: true, computed: false, from: code}
  - {path: labelCategoryConfigS3Uri, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: labelCategoryConfigS3Uri, pattern: '^[^ /]+://', mayBeEmpty: false, from: validator}
  - {path: labelingJobAlgorithmsConfig, immutable: true, listType: ordered, from: code}
  - {path: labelingJobAlgorithmsConfig.initialActiveLearningModelArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: labelingJobAlgorithmsConfig.initialActiveLearningModelArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: labelingJobAlgorithmsConfig.labelingJobAlgorithmSpecificationArn, format: arn, from: validator}
  - {path: labelingJobAlgorithmsConfig.labelingJobAlgorithmSpecificationArn, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: labelingJobAlgorithmsConfig.labelingJobResourceConfig.volumeKmsKeyId, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: labelingJobAlgorithmsConfig.labelingJobResourceConfig.vpcConfig.securityGroupIds, items: {max: 5}, witness: botocore 1.45.8, from: model}
  - {path: labelingJobAlgorithmsConfig.labelingJobResourceConfig.vpcConfig.securityGroupIds, length: {max: 32}, witness: botocore 1.45.8, from: model}
  - {path: labelingJobAlgorithmsConfig.labelingJobResourceConfig.vpcConfig.subnets, items: {max: 16}, witness: botocore 1.45.8, from: model}
  - {path: labelingJobAlgorithmsConfig.labelingJobResourceConfig.vpcConfig.subnets, length: {max: 32}, witness: botocore 1.45.8, from: model}
  - {path: labelingJobName, immutable: true, from: code}
  - {path: labelingJobName, length: {max: 63}, witness: botocore 1.45.8, from: model}
  - {path: labelingJobName, pattern: '^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$', from: validator}
  - {path: outputConfig, immutable: true, listType: ordered, from: code}
  - {path: outputConfig.kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: outputConfig.s3OutputPath, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: outputConfig.s3OutputPath, pattern: '^[^ /]+://', from: validator}
  - {path: outputConfig.snsTopicArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: outputConfig.snsTopicArn, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: roleArn, format: arn, from: validator}
  - {path: roleArn, immutable: true, from: code}
  - {path: roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: stoppingConditions, items: {max: 1}, from: validator}
  - {path: stoppingConditions.maxHumanLabeledObjectCount, range: {min: 1}, witness: botocore 1.45.8, from: model}
  - {path: stoppingConditions.maxPercentageOfInputDatasetLabeled, range: {min: 1, max: 100}, mayRise: false, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sagemaker-mlflowapp}
spec:
  targets:
  - {pulumi: 'aws:sagemaker:MlflowApp'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_mlflow_app
    client: cli
    fields: [accountDefaultStatus, artifactStoreUri, create, defaultDomainIdLists, delete, modelRegistrationMode, name, region, roleArn, tags, timeouts, update, weeklyMaintenanceWindowStart]
  rules:
  - {path: accountDefaultStatus, allowed: [DISABLED, ENABLED], from: validator}
  - {path: artifactStoreUri, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultDomainIdLists, length: {max: 63}, witness: botocore 1.45.8, from: model}
  - {path: modelRegistrationMode, allowed: [AutoModelRegistrationDisabled, AutoModelRegistrationEnabled], from: validator}
  - {path: name, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, format: arn, from: validator}
  - {path: roleArn, immutable: true, from: code}
  - {path: roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: weeklyMaintenanceWindowStart, length: {max: 9}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sagemaker-mlflowtrackingserver}
spec:
  targets:
  - {pulumi: 'aws:sagemaker:MlflowTrackingServer'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_mlflow_tracking_server
    client: cli
    fields: [artifactStoreUri, automaticModelRegistration, mlflowVersion, region, roleArn, tags, trackingServerName, trackingServerSize, weeklyMaintenanceWindowStart]
  rules:
  - {path: artifactStoreUri, length: {max: 1024}, from: validator}
  - {path: artifactStoreUri, pattern: '^[^ /]+://', from: validator}
  - {path: mlflowVersion, immutable: true, compare: exact, computed: true, from: code}
  - {path: mlflowVersion, length: {max: 32}, witness: cfn-lint 1.64.0, from: model}
  - {path: roleArn, immutable: true, compare: exact, from: code}
  - {path: roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: trackingServerName, immutable: true, compare: exact, from: code}
  - {path: trackingServerName, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: trackingServerSize, allowed: [Large, Medium, Small], mayBeEmpty: false, from: validator}
  - {path: weeklyMaintenanceWindowStart, length: {max: 9}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sagemaker-model}
spec:
  targets:
  - {pulumi: 'aws:sagemaker:Model'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_model
    client: cli
    fields: [acceptEula, additionalModelDataSources, channelName, compressionType, containerHostname, containers, enableNetworkIsolation, environment, executionRoleArn, image, imageConfig, inferenceExecutionConfig, inferenceSpecificationName, mode, modelAccessConfig, modelCacheSetting, modelDataSource, modelDataUrl, modelPackageName, multiModelConfig, name, primaryContainer, region, repositoryAccessMode, repositoryAuthConfig, repositoryCredentialsProviderArn, s3DataSources, s3DataType, s3Uri, securityGroupIds, subnets, tags, vpcConfig]
  rules:
  - {path: containers, items: {max: 15}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: containers.additionalModelDataSources, items: {max: 5}, witness: botocore 1.45.8, from: model}
  - {path: containers.additionalModelDataSources.channelName, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: containers.additionalModelDataSources.s3DataSources, required: true, from: schema}
  - {path: containers.additionalModelDataSources.s3DataSources.compressionType, allowed: [Gzip, None], from: validator}
  - {path: containers.additionalModelDataSources.s3DataSources.s3DataType, allowed: [S3Object, S3Prefix], from: validator}
  - {path: containers.additionalModelDataSources.s3DataSources.s3Uri, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: containers.additionalModelDataSources.s3DataSources.s3Uri, pattern: '^[^ /]+://', from: validator}
  - {path: containers.containerHostname, length: {max: 63}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: containers.containerHostname, pattern: '^[a-zA-Z0-9][a-zA-Z0-9-]*$', from: trial}
  - {path: containers.environment, entries: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: containers.environment, keys: true, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: 'containers.environment.*', length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: containers.image, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: containers.imageConfig.repositoryAccessMode, allowed: [Platform, Vpc], from: validator}
  - {path: containers.imageConfig.repositoryAuthConfig.repositoryCredentialsProviderArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: containers.imageConfig.repositoryAuthConfig.repositoryCredentialsProviderArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: containers.inferenceSpecificationName, length: {max: 63}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: containers.inferenceSpecificationName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9-]*$', from: trial}
  - {path: containers.mode, allowed: [MultiModel, SingleModel], mayBeEmpty: false, from: validator}
  - {path: containers.modelDataSource.s3DataSources, required: true, from: schema}
  - {path: containers.modelDataSource.s3DataSources.compressionType, allowed: [Gzip, None], from: validator}
  - {path: containers.modelDataSource.s3DataSources.s3DataType, allowed: [S3Object, S3Prefix], from: validator}
  - {path: containers.modelDataSource.s3DataSources.s3Uri, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: containers.modelDataSource.s3DataSources.s3Uri, pattern: '^[^ /]+://', from: validator}
  - {path: containers.modelDataUrl, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: containers.modelDataUrl, pattern: '^[^ /]+://', from: validator}
  - {path: containers.modelPackageName, length: {max: 176}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: containers.modelPackageName, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: containers.multiModelConfig.modelCacheSetting, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: enableNetworkIsolation, immutable: true, compare: exact, computed: false, from: code}
  - {path: executionRoleArn, immutable: true, compare: exact, from: code}
  - {path: executionRoleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: executionRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: inferenceExecutionConfig.mode, allowed: [Direct, Serial], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 63}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9-]*$', from: trial}
  - {path: primaryContainer.additionalModelDataSources, items: {max: 5}, witness: botocore 1.45.8, from: model}
  - {path: primaryContainer.additionalModelDataSources.channelName, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: primaryContainer.additionalModelDataSources.s3DataSources, required: true, from: schema}
  - {path: primaryContainer.additionalModelDataSources.s3DataSources.compressionType, allowed: [Gzip, None], from: validator}
  - {path: primaryContainer.additionalModelDataSources.s3DataSources.s3DataType, allowed: [S3Object, S3Prefix], from: validator}
  - {path: primaryContainer.additionalModelDataSources.s3DataSources.s3Uri, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: primaryContainer.additionalModelDataSources.s3DataSources.s3Uri, pattern: '^[^ /]+://', from: validator}
  - {path: primaryContainer.containerHostname, immutable: true, compare: exact, computed: false, from: code}
  - {path: primaryContainer.containerHostname, length: {max: 63}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: primaryContainer.containerHostname, pattern: '^[a-zA-Z0-9][a-zA-Z0-9-]*$', from: trial}
  - {path: primaryContainer.environment, entries: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: primaryContainer.environment, immutable: true, compare: exact, computed: false, from: code}
  - {path: primaryContainer.environment, keys: true, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: 'primaryContainer.environment.*', length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: primaryContainer.image, immutable: true, compare: exact, computed: false, from: code}
  - {path: primaryContainer.image, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: primaryContainer.imageConfig.repositoryAccessMode, allowed: [Platform, Vpc], from: validator}
  - {path: primaryContainer.imageConfig.repositoryAccessMode, immutable: true, compare: exact, from: code}
  - {path: primaryContainer.imageConfig.repositoryAuthConfig.repositoryCredentialsProviderArn, immutable: true, compare: exact, from: code}
  - {path: primaryContainer.imageConfig.repositoryAuthConfig.repositoryCredentialsProviderArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: primaryContainer.imageConfig.repositoryAuthConfig.repositoryCredentialsProviderArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: primaryContainer.inferenceSpecificationName, immutable: true, compare: exact, computed: false, from: code}
  - {path: primaryContainer.inferenceSpecificationName, length: {max: 63}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: primaryContainer.inferenceSpecificationName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9-]*$', from: trial}
  - {path: primaryContainer.mode, allowed: [MultiModel, SingleModel], mayBeEmpty: false, from: validator}
  - {path: primaryContainer.mode, immutable: true, compare: exact, computed: false, from: code}
  - {path: primaryContainer.modelDataSource.s3DataSources, required: true, from: schema}
  - {path: primaryContainer.modelDataSource.s3DataSources.compressionType, allowed: [Gzip, None], from: validator}
  - {path: primaryContainer.modelDataSource.s3DataSources.s3DataType, allowed: [S3Object, S3Prefix], from: validator}
  - {path: primaryContainer.modelDataSource.s3DataSources.s3Uri, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: primaryContainer.modelDataSource.s3DataSources.s3Uri, pattern: '^[^ /]+://', from: validator}
  - {path: primaryContainer.modelDataUrl, immutable: true, compare: exact, computed: false, from: code}
  - {path: primaryContainer.modelDataUrl, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: primaryContainer.modelDataUrl, pattern: '^[^ /]+://', from: validator}
  - {path: primaryContainer.modelPackageName, immutable: true, compare: exact, computed: false, from: code}
  - {path: primaryContainer.modelPackageName, length: {max: 176}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: primaryContainer.modelPackageName, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: primaryContainer.multiModelConfig, immutable: true, compare: exact, from: code}
  - {path: primaryContainer.multiModelConfig.modelCacheSetting, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfig, immutable: true, compare: exact, from: code}
  - {path: vpcConfig.securityGroupIds, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: vpcConfig.securityGroupIds, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfig.subnets, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: vpcConfig.subnets, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sagemaker-modelcard}
spec:
  targets:
  - {pulumi: 'aws:sagemaker:ModelCard'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_model_card
    client: cli
    fields: [content, delete, kmsKeyId, modelCardName, modelCardStatus, region, securityConfig, tags, timeouts]
  rules:
  - {path: content, format: json, from: validator}
  - {path: modelCardName, immutable: true, from: code}
  - {path: modelCardName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: modelCardName, pattern: '^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$', from: validator}
  - {path: modelCardStatus, allowed: [Approved, Archived, Draft, PendingReview], from: validator}
  - {path: securityConfig, immutable: true, listType: ordered, from: code}
  - {path: securityConfig.kmsKeyId, format: arn, from: validator}
  - {path: securityConfig.kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sagemaker-modelcardexportjob}
spec:
  targets:
  - {pulumi: 'aws:sagemaker:ModelCardExportJob'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_model_card_export_job
    client: cli
    fields: [create, modelCardExportJobName, modelCardName, modelCardVersion, outputConfig, region, s3OutputPath, timeouts]
  rules:
  - {path: modelCardExportJobName, immutable: true, from: code}
  - {path: modelCardExportJobName, length: {max: 63}, witness: botocore 1.45.8, from: model}
  - {path: modelCardExportJobName, pattern: '^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$', from: validator}
  - {path: modelCardName, immutable: true, from: code}
  - {path: modelCardName, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: modelCardVersion, immutable: true, computed: true, from: code}
  - {path: outputConfig, immutable: true, listType: ordered, from: code}
  - {path: outputConfig.s3OutputPath, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: outputConfig.s3OutputPath, pattern: '^[^ /]+://', from: validator}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sagemaker-modelpackagegroup}
spec:
  targets:
  - {pulumi: 'aws:sagemaker:ModelPackageGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_model_package_group
    client: cli
    fields: [modelPackageGroupDescription, modelPackageGroupName, region, tags]
  rules:
  - {path: modelPackageGroupDescription, immutable: true, compare: exact, computed: false, from: code}
  - {path: modelPackageGroupDescription, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: modelPackageGroupName, immutable: true, compare: exact, from: code}
  - {path: modelPackageGroupName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: modelPackageGroupName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sagemaker-modelpackagegrouppolicy}
spec:
  targets:
  - {pulumi: 'aws:sagemaker:ModelPackageGroupPolicy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_model_package_group_policy
    client: cli
    fields: [modelPackageGroupName, region, resourcePolicy]
  rules:
  - {path: modelPackageGroupName, immutable: true, compare: exact, from: code}
  - {path: modelPackageGroupName, length: {max: 63}, witness: botocore 1.45.8, from: model}
  - {path: resourcePolicy, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sagemaker-monitoringschedule}
spec:
  targets:
  - {pulumi: 'aws:sagemaker:MonitoringSchedule'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_monitoring_schedule
    client: cli
    fields: [baseline, baseliningJobName, batchTransformInput, clusterConfig, constraintsResource, containerArguments, containerEntrypoints, csv, dataCapturedDestinationS3Uri, datasetFormat, enableInterContainerTrafficEncryption, enableNetworkIsolation, endTimeOffset, endpointInput, endpointName, environment, excludeFeaturesAttribute, featuresAttribute, header, imageUri, inferenceAttribute, instanceCount, instanceType, json, kmsKeyId, line, localPath, maxRuntimeInSeconds, monitoringAppSpecification, monitoringInputs, monitoringJobDefinition, monitoringJobDefinitionName, monitoringOutputConfig, monitoringOutputs, monitoringResources, monitoringScheduleConfig, monitoringType, name, networkConfig, postAnalyticsProcessorSourceUri, probabilityAttribute, probabilityThresholdAttribute, recordPreprocessorSourceUri, region, roleArn, s3DataDistributionType, s3InputMode, s3Output, s3UploadMode, s3Uri, scheduleConfig, scheduleExpression, securityGroupIds, startTimeOffset, statisticsResource, stoppingConditions, subnets, tags, volumeKmsKeyId, volumeSizeInGb, vpcConfig]
  rules:
  - {path: monitoringScheduleConfig.monitoringJobDefinition.baseline.constraintsResource.s3Uri, length: {max: 1024}, mayBeEmpty: false, from: validator}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.baseline.constraintsResource.s3Uri, pattern: '^[^ /]+://', from: validator}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.baseline.statisticsResource.s3Uri, length: {max: 1024}, mayBeEmpty: false, from: validator}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.baseline.statisticsResource.s3Uri, pattern: '^[^ /]+://', from: validator}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.environment, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.environment, keys: true, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: 'monitoringScheduleConfig.monitoringJobDefinition.environment.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.monitoringAppSpecification.containerArguments, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.monitoringAppSpecification.containerArguments, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.monitoringAppSpecification.containerEntrypoints, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.monitoringAppSpecification.containerEntrypoints, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.monitoringAppSpecification.imageUri, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.monitoringAppSpecification.postAnalyticsProcessorSourceUri, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.monitoringAppSpecification.postAnalyticsProcessorSourceUri, pattern: '^[^ /]+://', from: validator}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.monitoringAppSpecification.recordPreprocessorSourceUri, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.monitoringAppSpecification.recordPreprocessorSourceUri, pattern: '^[^ /]+://', from: validator}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.monitoringInputs.batchTransformInput.dataCapturedDestinationS3Uri, length: {max: 1024}, from: validator}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.monitoringInputs.batchTransformInput.dataCapturedDestinationS3Uri, pattern: '^[^ /]+://', from: validator}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.monitoringInputs.batchTransformInput.endTimeOffset, length: {max: 15}, witness: botocore 1.45.8, from: model}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.monitoringInputs.batchTransformInput.excludeFeaturesAttribute, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.monitoringInputs.batchTransformInput.localPath, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.monitoringInputs.batchTransformInput.probabilityAttribute, length: {max: 256}, mayBeEmpty: false, from: validator}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.monitoringInputs.batchTransformInput.probabilityThresholdAttribute, range: {min: 0, max: 1}, mayRise: false, from: validator}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.monitoringInputs.batchTransformInput.s3DataDistributionType, allowed: [FullyReplicated, ShardedByS3Key], mayBeEmpty: false, from: validator}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.monitoringInputs.batchTransformInput.s3InputMode, allowed: [File, Pipe], mayBeEmpty: false, from: validator}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.monitoringInputs.batchTransformInput.startTimeOffset, length: {max: 15}, witness: botocore 1.45.8, from: model}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.monitoringInputs.endpointInput.endTimeOffset, length: {max: 15}, witness: botocore 1.45.8, from: model}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.monitoringInputs.endpointInput.endpointName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.monitoringInputs.endpointInput.excludeFeaturesAttribute, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.monitoringInputs.endpointInput.localPath, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.monitoringInputs.endpointInput.s3DataDistributionType, allowed: [FullyReplicated, ShardedByS3Key], mayBeEmpty: false, from: validator}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.monitoringInputs.endpointInput.s3InputMode, allowed: [File, Pipe], mayBeEmpty: false, from: validator}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.monitoringInputs.endpointInput.startTimeOffset, length: {max: 15}, witness: botocore 1.45.8, from: model}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.monitoringOutputConfig.kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.monitoringOutputConfig.kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.monitoringOutputConfig.monitoringOutputs.s3Output.localPath, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.monitoringOutputConfig.monitoringOutputs.s3Output.s3UploadMode, allowed: [Continuous, EndOfJob], mayBeEmpty: false, from: validator}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.monitoringOutputConfig.monitoringOutputs.s3Output.s3Uri, length: {max: 1024}, from: validator}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.monitoringOutputConfig.monitoringOutputs.s3Output.s3Uri, pattern: '^[^ /]+://', from: validator}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.monitoringResources.clusterConfig.instanceCount, range: {min: 1, max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.monitoringResources.clusterConfig.volumeKmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.monitoringResources.clusterConfig.volumeKmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.monitoringResources.clusterConfig.volumeSizeInGb, range: {min: 1, max: 16384}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.networkConfig.vpcConfig.securityGroupIds, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.networkConfig.vpcConfig.securityGroupIds, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.networkConfig.vpcConfig.subnets, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.networkConfig.vpcConfig.subnets, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: monitoringScheduleConfig.monitoringJobDefinition.stoppingConditions.maxRuntimeInSeconds, range: {min: 1, max: 86400}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: monitoringScheduleConfig.monitoringJobDefinitionName, length: {max: 63}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: monitoringScheduleConfig.monitoringJobDefinitionName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9-]*$', from: trial}
  - {path: monitoringScheduleConfig.monitoringType, allowed: [DataQuality, ModelBias, ModelExplainability, ModelQuality], from: validator}
  - {path: monitoringScheduleConfig.scheduleConfig.scheduleExpression, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 63}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9-]*$', from: trial}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sagemaker-notebookinstance}
spec:
  targets:
  - {pulumi: 'aws:sagemaker:NotebookInstance'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_notebook_instance
    client: cli
    fields: [additionalCodeRepositories, defaultCodeRepository, directInternetAccess, instanceMetadataServiceConfiguration, instanceType, kmsKeyId, lifecycleConfigName, minimumInstanceMetadataServiceVersion, name, platformIdentifier, region, roleArn, rootAccess, securityGroups, subnetId, tags, volumeSize]
  rules:
  - {path: additionalCodeRepositories, items: {max: 3}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: additionalCodeRepositories, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultCodeRepository, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: directInternetAccess, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: directInternetAccess, immutable: true, compare: exact, computed: false, from: code}
  - {path: instanceMetadataServiceConfiguration.minimumInstanceMetadataServiceVersion, allowed: ['1', '2'], mayBeEmpty: false, from: validator}
  - {path: instanceType, allowed: [ml.c4.2xlarge, ml.c4.4xlarge, ml.c4.8xlarge, ml.c4.xlarge, ml.c5.18xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.xlarge, ml.c5d.18xlarge, ml.c5d.2xlarge, ml.c5d.4xlarge, ml.c5d.9xlarge, ml.c5d.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6id.12xlarge, ml.c6id.16xlarge, ml.c6id.24xlarge, ml.c6id.2xlarge, ml.c6id.32xlarge, ml.c6id.4xlarge, ml.c6id.8xlarge, ml.c6id.large, ml.c6id.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.inf1.24xlarge, ml.inf1.2xlarge, ml.inf1.6xlarge, ml.inf1.xlarge, ml.inf2.24xlarge, ml.inf2.48xlarge, ml.inf2.8xlarge, ml.inf2.xlarge, ml.m4.10xlarge, ml.m4.16xlarge, ml.m4.2xlarge, ml.m4.4xlarge, ml.m4.xlarge, ml.m5.12xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.16xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.8xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m6id.12xlarge, ml.m6id.16xlarge, ml.m6id.24xlarge, ml.m6id.2xlarge, ml.m6id.32xlarge, ml.m6id.4xlarge, ml.m6id.8xlarge, ml.m6id.large, ml.m6id.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p2.16xlarge, ml.p2.8xlarge, ml.p2.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p6-b200.48xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r6id.12xlarge, ml.r6id.16xlarge, ml.r6id.24xlarge, ml.r6id.2xlarge, ml.r6id.32xlarge, ml.r6id.4xlarge, ml.r6id.8xlarge, ml.r6id.large, ml.r6id.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t2.2xlarge, ml.t2.large, ml.t2.medium, ml.t2.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge], from: validator}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: lifecycleConfigName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9-]*$', from: trial}
  - {path: platformIdentifier, immutable: true, compare: exact, computed: true, from: code}
  - {path: platformIdentifier, length: {max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: platformIdentifier, pattern: '^(notebook-al1-v1|notebook-al2-v1|notebook-al2-v2|notebook-al2-v3|notebook-al2023-v1)$', mayBeEmpty: false, from: validator}
  - {path: roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: rootAccess, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: securityGroups, immutable: true, compare: exact, listType: set, computed: true, from: code}
  - {path: subnetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetId, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: volumeSize, immutable: true, mayGrow: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sagemaker-notebookinstancelifecycleconfiguration}
spec:
  targets:
  - {pulumi: 'aws:sagemaker:NotebookInstanceLifecycleConfiguration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_notebook_instance_lifecycle_configuration
    client: cli
    fields: [name, onCreate, onStart, region, tags]
  rules:
  - {path: name, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, length: {max: 63}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9-]*$', from: trial}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sagemaker-pipeline}
spec:
  targets:
  - {pulumi: 'aws:sagemaker:Pipeline'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_pipeline
    client: cli
    fields: [bucket, maxParallelExecutionSteps, objectKey, parallelismConfiguration, pipelineDefinition, pipelineDefinitionS3Location, pipelineDescription, pipelineDisplayName, pipelineName, region, roleArn, tags, versionId]
  rules:
  - {exactlyOneOf: [pipelineDefinition, pipelineDefinitionS3Location], from: validator}
  - {path: parallelismConfiguration.maxParallelExecutionSteps, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: pipelineDefinition, format: json, mayBeEmpty: false, from: validator}
  - {path: pipelineDefinitionS3Location.bucket, length: {min: 3, max: 63}, witness: botocore 1.45.8, from: model}
  - {path: pipelineDefinitionS3Location.objectKey, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: pipelineDefinitionS3Location.versionId, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: pipelineDescription, length: {max: 3072}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: pipelineDisplayName, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: pipelineDisplayName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9-]*$', from: trial}
  - {path: pipelineName, immutable: true, compare: exact, from: code}
  - {path: pipelineName, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: pipelineName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9-]*$', from: trial}
  - {path: roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sagemaker-project}
spec:
  targets:
  - {pulumi: 'aws:sagemaker:Project'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_project
    client: cli
    fields: [key, pathId, productId, projectDescription, projectName, provisioningArtifactId, provisioningParameters, region, serviceCatalogProvisioningDetails, tags, value]
  rules:
  - {path: projectDescription, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: projectName, immutable: true, compare: exact, from: code}
  - {path: projectName, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: projectName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: serviceCatalogProvisioningDetails.pathId, immutable: true, compare: exact, computed: false, from: code}
  - {path: serviceCatalogProvisioningDetails.pathId, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: serviceCatalogProvisioningDetails.productId, immutable: true, compare: exact, from: code}
  - {path: serviceCatalogProvisioningDetails.productId, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: serviceCatalogProvisioningDetails.provisioningArtifactId, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: serviceCatalogProvisioningDetails.provisioningParameters.key, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: serviceCatalogProvisioningDetails.provisioningParameters.value, length: {max: 4096}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sagemaker-servicecatalogportfoliostatus}
spec:
  targets:
  - {pulumi: 'aws:sagemaker:ServicecatalogPortfolioStatus'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_sagemaker_servicecatalog_portfolio_status
    client: cli
    fields: [region, status]
  rules:
  - {path: status, allowed: [Disabled, Enabled], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sagemaker-space}
spec:
  targets:
  - {pulumi: 'aws:sagemaker:Space'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_space
    client: cli
    fields: [appImageConfigName, appLifecycleManagement, appType, codeEditorAppSettings, codeRepositories, customFileSystems, customImages, defaultResourceSpec, domainId, ebsStorageSettings, ebsVolumeSizeInGb, efsFileSystem, fileSystemId, idleSettings, idleTimeoutInMinutes, imageName, imageVersionNumber, instanceType, jupyterLabAppSettings, jupyterServerAppSettings, kernelGatewayAppSettings, lifecycleConfigArn, lifecycleConfigArns, ownerUserProfileName, ownershipSettings, region, repositoryUrl, sagemakerImageArn, sagemakerImageVersionAlias, sagemakerImageVersionArn, sharingType, spaceDisplayName, spaceName, spaceSettings, spaceSharingSettings, spaceStorageSettings, tags]
  rules:
  - {path: domainId, immutable: true, compare: exact, from: code}
  - {path: domainId, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ownershipSettings, requires: [spaceSharingSettings], from: validator}
  - {path: ownershipSettings.ownerUserProfileName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: spaceDisplayName, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: spaceName, immutable: true, compare: exact, from: code}
  - {path: spaceName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: spaceName, pattern: '^[a-zA-Z0-9!"#%&''()+,:;<=>?@\[\\\]\^`{|}~\t\n](?s:.)*$', from: trial}
  - {path: spaceSettings.appType, allowed: [Canvas, CodeEditor, DetailedProfiler, JupyterLab, JupyterServer, KernelGateway, RSessionGateway, RStudioServerPro, TensorBoard], mayBeEmpty: false, from: validator}
  - {path: spaceSettings.codeEditorAppSettings.appLifecycleManagement.idleSettings.idleTimeoutInMinutes, range: {min: 60, max: 525600}, witness: botocore 1.45.8, from: validator}
  - {path: spaceSettings.codeEditorAppSettings.defaultResourceSpec.instanceType, allowed: [ml.c5.12xlarge, ml.c5.18xlarge, ml.c5.24xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.large, ml.c5.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6id.12xlarge, ml.c6id.16xlarge, ml.c6id.24xlarge, ml.c6id.2xlarge, ml.c6id.32xlarge, ml.c6id.4xlarge, ml.c6id.8xlarge, ml.c6id.large, ml.c6id.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.geospatial.interactive, ml.m5.12xlarge, ml.m5.16xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.8xlarge, ml.m5.large, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.16xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.8xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m6id.12xlarge, ml.m6id.16xlarge, ml.m6id.24xlarge, ml.m6id.2xlarge, ml.m6id.32xlarge, ml.m6id.4xlarge, ml.m6id.8xlarge, ml.m6id.large, ml.m6id.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r6id.12xlarge, ml.r6id.16xlarge, ml.r6id.24xlarge, ml.r6id.2xlarge, ml.r6id.32xlarge, ml.r6id.4xlarge, ml.r6id.8xlarge, ml.r6id.large, ml.r6id.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.micro, ml.t3.small, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, system], mayBeEmpty: false, from: validator}
  - {path: spaceSettings.codeEditorAppSettings.defaultResourceSpec.lifecycleConfigArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: spaceSettings.codeEditorAppSettings.defaultResourceSpec.lifecycleConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: spaceSettings.codeEditorAppSettings.defaultResourceSpec.sagemakerImageArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: spaceSettings.codeEditorAppSettings.defaultResourceSpec.sagemakerImageArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: spaceSettings.codeEditorAppSettings.defaultResourceSpec.sagemakerImageVersionAlias, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: spaceSettings.codeEditorAppSettings.defaultResourceSpec.sagemakerImageVersionArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: spaceSettings.codeEditorAppSettings.defaultResourceSpec.sagemakerImageVersionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: spaceSettings.customFileSystems, items: {max: 5}, witness: botocore 1.45.8, from: model}
  - {path: spaceSettings.customFileSystems.efsFileSystem.fileSystemId, length: {min: 11, max: 21}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: spaceSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings.idleTimeoutInMinutes, range: {min: 60, max: 525600}, witness: botocore 1.45.8, from: validator}
  - {path: spaceSettings.jupyterLabAppSettings.codeRepositories, items: {max: 10}, from: schema}
  - {path: spaceSettings.jupyterLabAppSettings.codeRepositories.repositoryUrl, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: spaceSettings.jupyterLabAppSettings.defaultResourceSpec.instanceType, allowed: [ml.c5.12xlarge, ml.c5.18xlarge, ml.c5.24xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.large, ml.c5.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6id.12xlarge, ml.c6id.16xlarge, ml.c6id.24xlarge, ml.c6id.2xlarge, ml.c6id.32xlarge, ml.c6id.4xlarge, ml.c6id.8xlarge, ml.c6id.large, ml.c6id.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.geospatial.interactive, ml.m5.12xlarge, ml.m5.16xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.8xlarge, ml.m5.large, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.16xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.8xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m6id.12xlarge, ml.m6id.16xlarge, ml.m6id.24xlarge, ml.m6id.2xlarge, ml.m6id.32xlarge, ml.m6id.4xlarge, ml.m6id.8xlarge, ml.m6id.large, ml.m6id.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r6id.12xlarge, ml.r6id.16xlarge, ml.r6id.24xlarge, ml.r6id.2xlarge, ml.r6id.32xlarge, ml.r6id.4xlarge, ml.r6id.8xlarge, ml.r6id.large, ml.r6id.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.micro, ml.t3.small, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, system], mayBeEmpty: false, from: validator}
  - {path: spaceSettings.jupyterLabAppSettings.defaultResourceSpec.lifecycleConfigArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: spaceSettings.jupyterLabAppSettings.defaultResourceSpec.lifecycleConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: spaceSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: spaceSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: spaceSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageVersionAlias, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: spaceSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageVersionArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: spaceSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageVersionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: spaceSettings.jupyterServerAppSettings.codeRepositories, items: {max: 10}, witness: botocore 1.45.8, from: schema}
  - {path: spaceSettings.jupyterServerAppSettings.codeRepositories.repositoryUrl, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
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
  - {path: spaceSettings.kernelGatewayAppSettings.customImages, items: {max: 200}, witness: botocore 1.45.8, from: schema}
  - {path: spaceSettings.kernelGatewayAppSettings.customImages.appImageConfigName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: spaceSettings.kernelGatewayAppSettings.customImages.imageName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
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
  - {path: spaceSettings.spaceStorageSettings.ebsStorageSettings.ebsVolumeSizeInGb, range: {min: 5, max: 16384}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: spaceSharingSettings, requires: [ownershipSettings], from: validator}
  - {path: spaceSharingSettings.sharingType, allowed: [Private, Shared], from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sagemaker-studiolifecycleconfig}
spec:
  targets:
  - {pulumi: 'aws:sagemaker:StudioLifecycleConfig'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_studio_lifecycle_config
    client: cli
    fields: [region, studioLifecycleConfigAppType, studioLifecycleConfigContent, studioLifecycleConfigName, tags]
  rules:
  - {path: studioLifecycleConfigAppType, allowed: [CodeEditor, JupyterLab, JupyterServer, KernelGateway], from: validator}
  - {path: studioLifecycleConfigAppType, immutable: true, compare: exact, from: code}
  - {path: studioLifecycleConfigContent, immutable: true, compare: exact, from: code}
  - {path: studioLifecycleConfigName, immutable: true, compare: exact, from: code}
  - {path: studioLifecycleConfigName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: studioLifecycleConfigName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sagemaker-trainingjob}
spec:
  targets:
  - {pulumi: 'aws:sagemaker:TrainingJob'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_training_job
    client: cli
    fields: [acceptEula, algorithmName, algorithmSpecification, attributeNames, baseModelArn, channelName, checkpointConfig, collectionConfigurations, collectionName, collectionParameters, compressionType, containerArguments, containerEntrypoints, contentType, create, customizationTechnique, dataSource, debugHookConfig, debugRuleConfigurations, delete, deleteModelPackagesOnDestroy, deleteVpcEnisOnDestroy, directoryPath, disableProfiler, enableInfraCheck, enableInterContainerTrafficEncryption, enableManagedSpotTraining, enableMultipleJobs, enableNetworkIsolation, enableRemoteDebug, enableSagemakerMetricsTimeSeries, enableSessionTagChaining, environment, evaluationType, evaluatorArn, experimentConfig, experimentName, fileSystemAccessMode, fileSystemDataSource, fileSystemId, fileSystemType, hookParameters, hubAccessConfig, hubContentArn, hyperParameters, infraCheckConfig, inputDataConfigs, inputMode, instanceCount, instanceGroupName, instanceGroupNames, instanceGroups, instancePlacementConfig, instanceType, jobType, keepAlivePeriodInSeconds, kmsKeyId, localPath, maxPendingTimeInSeconds, maxRuntimeInSeconds, maxWaitTimeInSeconds, maximumRetryAttempts, metricDefinitions, mlflowConfig, mlflowExperimentName, mlflowResourceArn, mlflowRunName, modelAccessConfig, modelPackageConfig, modelPackageGroupArn, name, outputDataConfig, peft, placementSpecifications, profilerConfig, profilerRuleConfigurations, profilingIntervalInMilliseconds, profilingParameters, recordWrapperType, regex, region, remoteDebugConfig, resourceConfig, retryStrategy, roleArn, ruleConfigurationName, ruleEvaluatorImage, ruleParameters, runName, s3DataDistributionType, s3DataSource, s3DataType, s3OutputPath, s3Uri, securityGroupIds, seed, serverlessJobConfig, sessionChainingConfig, shuffleConfig, sourceModelPackageArn, stoppingCondition, subnets, tags, tensorBoardOutputConfig, timeouts, trainingImage, trainingImageConfig, trainingInputMode, trainingJobName, trainingPlanArn, trainingRepositoryAccessMode, trainingRepositoryAuthConfig, trainingRepositoryCredentialsProviderArn, trialComponentDisplayName, trialName, ultraServerId, update, volumeKmsKeyId, volumeSizeInGb, vpcConfig]
  rules:
  - {path: algorithmSpecification.algorithmName, length: {max: 170}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: algorithmSpecification.containerArguments, items: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: algorithmSpecification.containerArguments, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: algorithmSpecification.containerEntrypoints, items: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: algorithmSpecification.containerEntrypoints, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: algorithmSpecification.metricDefinitions, items: {max: 40}, witness: botocore 1.45.8, from: model}
  - {path: algorithmSpecification.metricDefinitions.name, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: algorithmSpecification.metricDefinitions.regex, length: {max: 500}, witness: botocore 1.45.8, from: model}
  - {path: algorithmSpecification.trainingImage, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: algorithmSpecification.trainingImageConfig.trainingRepositoryAuthConfig.trainingRepositoryCredentialsProviderArn, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: checkpointConfig.localPath, length: {max: 4096}, witness: botocore 1.45.8, from: validator}
  - {path: checkpointConfig.s3Uri, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: checkpointConfig.s3Uri, pattern: '^[^ /]+://', from: validator}
  - {path: debugHookConfig.collectionConfigurations, items: {max: 20}, witness: botocore 1.45.8, from: validator}
  - {path: debugHookConfig.collectionConfigurations.collectionName, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: debugHookConfig.collectionConfigurations.collectionParameters, entries: {max: 20}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: debugHookConfig.collectionConfigurations.collectionParameters, keys: true, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: 'debugHookConfig.collectionConfigurations.collectionParameters.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: debugHookConfig.hookParameters, entries: {max: 20}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: debugHookConfig.hookParameters, keys: true, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: 'debugHookConfig.hookParameters.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: debugHookConfig.localPath, length: {max: 4096}, witness: botocore 1.45.8, from: validator}
  - {path: debugHookConfig.s3OutputPath, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: debugHookConfig.s3OutputPath, pattern: '^[^ /]+://', from: validator}
  - {path: debugRuleConfigurations, items: {max: 20}, witness: botocore 1.45.8, from: validator}
  - {path: debugRuleConfigurations.localPath, length: {max: 4096}, witness: botocore 1.45.8, from: model}
  - {path: debugRuleConfigurations.ruleConfigurationName, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: debugRuleConfigurations.ruleEvaluatorImage, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: debugRuleConfigurations.ruleParameters, entries: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: debugRuleConfigurations.ruleParameters, keys: true, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: 'debugRuleConfigurations.ruleParameters.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: debugRuleConfigurations.s3OutputPath, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: deleteModelPackagesOnDestroy, requires: [modelPackageConfig], from: validator}
  - {path: deleteVpcEnisOnDestroy, requires: [vpcConfig], from: validator}
  - {path: enableInterContainerTrafficEncryption, immutable: true, computed: true, from: code}
  - {path: enableManagedSpotTraining, immutable: true, computed: true, from: code}
  - {path: enableNetworkIsolation, immutable: true, computed: true, from: code}
  - {path: environment, entries: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: environment, immutable: true, computed: false, from: code}
  - {path: environment, keys: true, length: {max: 512}, witness: botocore 1.45.8, from: model}
  - {path: 'environment.*', length: {max: 512}, witness: botocore 1.45.8, from: model}
  - {path: experimentConfig.experimentName, length: {max: 120}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: experimentConfig.experimentName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: experimentConfig.runName, length: {max: 120}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: experimentConfig.runName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: experimentConfig.trialComponentDisplayName, length: {max: 120}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: experimentConfig.trialComponentDisplayName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: experimentConfig.trialName, length: {max: 120}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: experimentConfig.trialName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: hyperParameters, entries: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: hyperParameters, immutable: true, computed: false, from: code}
  - {path: hyperParameters, keys: true, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: 'hyperParameters.*', length: {max: 2500}, witness: botocore 1.45.8, from: model}
  - {path: inputDataConfigs, items: {max: 20}, witness: botocore 1.45.8, from: validator}
  - {path: inputDataConfigs.channelName, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: inputDataConfigs.compressionType, allowed: [Gzip, None], from: validator}
  - {path: inputDataConfigs.contentType, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: inputDataConfigs.dataSource.fileSystemDataSource.directoryPath, length: {max: 4096}, witness: botocore 1.45.8, from: validator}
  - {path: inputDataConfigs.dataSource.fileSystemDataSource.fileSystemAccessMode, allowed: [ro, rw], from: validator}
  - {path: inputDataConfigs.dataSource.fileSystemDataSource.fileSystemId, length: {min: 11, max: 21}, witness: botocore 1.45.8, from: validator}
  - {path: inputDataConfigs.dataSource.fileSystemDataSource.fileSystemId, pattern: '(fs-[0-9a-f]{8,})', from: validator}
  - {path: inputDataConfigs.dataSource.fileSystemDataSource.fileSystemType, allowed: [EFS, FSxLustre], from: validator}
  - {path: inputDataConfigs.dataSource.s3DataSource.attributeNames, items: {max: 16}, witness: botocore 1.45.8, from: validator}
  - {path: inputDataConfigs.dataSource.s3DataSource.attributeNames, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: inputDataConfigs.dataSource.s3DataSource.hubAccessConfig.hubContentArn, format: arn, from: validator}
  - {path: inputDataConfigs.dataSource.s3DataSource.hubAccessConfig.hubContentArn, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: inputDataConfigs.dataSource.s3DataSource.instanceGroupNames, items: {max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: inputDataConfigs.dataSource.s3DataSource.instanceGroupNames, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: inputDataConfigs.dataSource.s3DataSource.s3DataDistributionType, allowed: [FullyReplicated, ShardedByS3Key], from: validator}
  - {path: inputDataConfigs.dataSource.s3DataSource.s3DataType, allowed: [AugmentedManifestFile, Converse, ManifestFile, S3Prefix], from: validator}
  - {path: inputDataConfigs.dataSource.s3DataSource.s3Uri, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: inputDataConfigs.dataSource.s3DataSource.s3Uri, pattern: '^[^ /]+://', from: validator}
  - {path: inputDataConfigs.inputMode, allowed: [FastFile, File, Pipe], from: validator}
  - {path: inputDataConfigs.recordWrapperType, allowed: [None, RecordIO], from: validator}
  - {path: mlflowConfig.mlflowExperimentName, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: mlflowConfig.mlflowResourceArn, format: arn, from: validator}
  - {path: mlflowConfig.mlflowResourceArn, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: mlflowConfig.mlflowRunName, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: modelPackageConfig, requires: [serverlessJobConfig], from: validator}
  - {path: modelPackageConfig.modelPackageGroupArn, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: modelPackageConfig.sourceModelPackageArn, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8, from: model}
  - {path: outputDataConfig.compressionType, allowed: [GZIP, NONE], from: validator}
  - {path: outputDataConfig.kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8, from: validator}
  - {path: outputDataConfig.s3OutputPath, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: outputDataConfig.s3OutputPath, pattern: '^[^ /]+://', from: validator}
  - {path: profilerConfig.profilingIntervalInMilliseconds, allowed: [100, 200, 500, 1000, 5000, 60000], from: validator}
  - {path: profilerConfig.profilingParameters, entries: {max: 20}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: profilerConfig.profilingParameters, keys: true, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: 'profilerConfig.profilingParameters.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: profilerConfig.s3OutputPath, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: profilerConfig.s3OutputPath, pattern: '^[^ /]+://', from: validator}
  - {path: profilerRuleConfigurations, items: {max: 20}, witness: botocore 1.45.8, from: validator}
  - {path: profilerRuleConfigurations.localPath, length: {max: 4096}, witness: botocore 1.45.8, from: model}
  - {path: profilerRuleConfigurations.ruleConfigurationName, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: profilerRuleConfigurations.ruleEvaluatorImage, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: profilerRuleConfigurations.ruleParameters, entries: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: profilerRuleConfigurations.ruleParameters, keys: true, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: 'profilerRuleConfigurations.ruleParameters.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: profilerRuleConfigurations.s3OutputPath, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: resourceConfig.instanceCount, forbids: [instanceGroups], from: validator}
  - {path: resourceConfig.instanceCount, range: {min: 0}, from: validator}
  - {path: resourceConfig.instanceGroups, items: {max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: resourceConfig.instanceGroups.instanceGroupName, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: resourceConfig.instancePlacementConfig.placementSpecifications, items: {max: 10}, witness: botocore 1.45.8, from: model}
  - {path: resourceConfig.instancePlacementConfig.placementSpecifications.instanceCount, range: {min: 0}, from: validator}
  - {path: resourceConfig.instancePlacementConfig.placementSpecifications.ultraServerId, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: resourceConfig.instanceType, allowed: [ml.c4.2xlarge, ml.c4.4xlarge, ml.c4.8xlarge, ml.c4.xlarge, ml.c5.18xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.xlarge, ml.c5n.18xlarge, ml.c5n.2xlarge, ml.c5n.4xlarge, ml.c5n.9xlarge, ml.c5n.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.g7e.12xlarge, ml.g7e.24xlarge, ml.g7e.2xlarge, ml.g7e.48xlarge, ml.g7e.4xlarge, ml.g7e.8xlarge, ml.m4.10xlarge, ml.m4.16xlarge, ml.m4.2xlarge, ml.m4.4xlarge, ml.m4.xlarge, ml.m5.12xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.large, ml.m5.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p2.16xlarge, ml.p2.8xlarge, ml.p2.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5e.48xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.p6-b300.48xlarge, ml.p6e-gb200.36xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r5d.12xlarge, ml.r5d.16xlarge, ml.r5d.24xlarge, ml.r5d.2xlarge, ml.r5d.4xlarge, ml.r5d.8xlarge, ml.r5d.large, ml.r5d.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, ml.trn2.48xlarge], from: validator}
  - {path: resourceConfig.keepAlivePeriodInSeconds, forbids: [instanceGroups], from: validator}
  - {path: resourceConfig.keepAlivePeriodInSeconds, range: {min: 0, max: 3600}, from: validator}
  - {path: resourceConfig.trainingPlanArn, length: {min: 50, max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8, from: model}
  - {path: resourceConfig.volumeKmsKeyId, length: {max: 2048}, witness: botocore 1.45.8, from: validator}
  - {path: resourceConfig.volumeSizeInGb, range: {min: 0}, from: validator}
  - {path: retryStrategy.maximumRetryAttempts, range: {min: 1, max: 30}, witness: botocore 1.45.8, from: validator}
  - {path: roleArn, format: arn, from: validator}
  - {path: roleArn, immutable: true, from: code}
  - {path: roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: serverlessJobConfig, forbids: [algorithmSpecification], from: validator}
  - {path: serverlessJobConfig, forbids: [checkpointConfig], from: validator}
  - {path: serverlessJobConfig, forbids: [debugHookConfig], from: validator}
  - {path: serverlessJobConfig, forbids: [enableManagedSpotTraining], from: validator}
  - {path: serverlessJobConfig, forbids: [environment], from: validator}
  - {path: serverlessJobConfig, forbids: [experimentConfig], from: validator}
  - {path: serverlessJobConfig, forbids: [profilerConfig], from: validator}
  - {path: serverlessJobConfig, forbids: [profilerRuleConfigurations], from: validator}
  - {path: serverlessJobConfig, forbids: [retryStrategy], from: validator}
  - {path: serverlessJobConfig, forbids: [tensorBoardOutputConfig], from: validator}
  - {path: serverlessJobConfig.baseModelArn, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: serverlessJobConfig.customizationTechnique, allowed: [DPO, RLAIF, RLVR, SFT], from: validator}
  - {path: serverlessJobConfig.evaluationType, allowed: [BenchmarkEvaluation, CustomScorerEvaluation, LLMAJEvaluation], from: validator}
  - {path: serverlessJobConfig.jobType, allowed: [Evaluation, FineTuning], from: validator}
  - {path: serverlessJobConfig.peft, allowed: [LORA], from: validator}
  - {path: stoppingCondition.maxPendingTimeInSeconds, range: {min: 7200, max: 2419200}, from: validator}
  - {path: stoppingCondition.maxRuntimeInSeconds, range: {min: 1}, witness: botocore 1.45.8, from: validator}
  - {path: stoppingCondition.maxWaitTimeInSeconds, range: {min: 1}, witness: botocore 1.45.8, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: tensorBoardOutputConfig.localPath, length: {max: 4096}, witness: botocore 1.45.8, from: validator}
  - {path: tensorBoardOutputConfig.s3OutputPath, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: tensorBoardOutputConfig.s3OutputPath, pattern: '^[^ /]+://', from: validator}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: trainingJobName, immutable: true, from: code}
  - {path: trainingJobName, length: {max: 63}, witness: botocore 1.45.8, from: validator}
  - {path: trainingJobName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: vpcConfig.securityGroupIds, items: {max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: vpcConfig.securityGroupIds, length: {max: 32}, witness: botocore 1.45.8, from: validator}
  - {path: vpcConfig.securityGroupIds, required: true, from: schema}
  - {path: vpcConfig.subnets, items: {max: 16}, witness: botocore 1.45.8, from: validator}
  - {path: vpcConfig.subnets, length: {max: 32}, witness: botocore 1.45.8, from: validator}
  - {path: vpcConfig.subnets, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sagemaker-userprofile}
spec:
  targets:
  - {pulumi: 'aws:sagemaker:UserProfile'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_user_profile
    client: cli
    fields: [accessStatus, amazonBedrockRoleArn, amazonForecastRoleArn, appImageConfigName, appLifecycleManagement, assumableRoleArns, autoMountHomeEfs, builtInLifecycleConfigArn, canvasAppSettings, codeEditorAppSettings, codeRepositories, crossAccountModelRegisterRoleArn, customFileSystemConfigs, customImages, customPosixUserConfig, dataSourceName, defaultEbsStorageSettings, defaultEbsVolumeSizeInGb, defaultLandingUri, defaultResourceSpec, directDeploySettings, domainId, efsFileSystemConfigs, emrServerlessSettings, emrSettings, executionRole, executionRoleArn, executionRoleArns, fileSystemId, fileSystemPath, generativeAiSettings, gid, hiddenAppTypes, hiddenInstanceTypes, hiddenMlTools, identityProviderOauthSettings, idleSettings, idleTimeoutInMinutes, imageName, imageVersionNumber, instanceType, jupyterLabAppSettings, jupyterServerAppSettings, kendraSettings, kernelGatewayAppSettings, lifecycleConfigArn, lifecycleConfigArns, lifecycleManagement, maxIdleTimeoutInMinutes, maximumEbsVolumeSizeInGb, minIdleTimeoutInMinutes, modelRegisterSettings, notebookOutputOption, rSessionAppSettings, rStudioServerProAppSettings, region, repositoryUrl, s3ArtifactPath, s3KmsKeyId, s3OutputPath, sagemakerImageArn, sagemakerImageVersionAlias, sagemakerImageVersionArn, secretArn, securityGroups, sharingSettings, singleSignOnUserIdentifier, singleSignOnUserValue, spaceStorageSettings, status, studioWebPortal, studioWebPortalSettings, tags, tensorBoardAppSettings, timeSeriesForecastingSettings, uid, userGroup, userProfileName, userSettings, workspaceSettings]
  rules:
  - {path: domainId, immutable: true, compare: exact, from: code}
  - {path: domainId, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: singleSignOnUserIdentifier, immutable: true, compare: exact, computed: false, from: code}
  - {path: singleSignOnUserValue, immutable: true, compare: exact, computed: false, from: code}
  - {path: singleSignOnUserValue, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: userProfileName, immutable: true, compare: exact, from: code}
  - {path: userProfileName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: userProfileName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: userSettings.autoMountHomeEfs, allowed: [DefaultAsDomain, Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: userSettings.canvasAppSettings.directDeploySettings.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: userSettings.canvasAppSettings.emrServerlessSettings.executionRoleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: userSettings.canvasAppSettings.emrServerlessSettings.executionRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.canvasAppSettings.emrServerlessSettings.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: userSettings.canvasAppSettings.generativeAiSettings.amazonBedrockRoleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: userSettings.canvasAppSettings.generativeAiSettings.amazonBedrockRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.canvasAppSettings.identityProviderOauthSettings, items: {max: 20}, witness: botocore 1.45.8, from: schema}
  - {path: userSettings.canvasAppSettings.identityProviderOauthSettings.dataSourceName, allowed: [SalesforceGenie, Snowflake], mayBeEmpty: false, from: validator}
  - {path: userSettings.canvasAppSettings.identityProviderOauthSettings.secretArn, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: userSettings.canvasAppSettings.identityProviderOauthSettings.secretArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.canvasAppSettings.identityProviderOauthSettings.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: userSettings.canvasAppSettings.kendraSettings.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: userSettings.canvasAppSettings.modelRegisterSettings.crossAccountModelRegisterRoleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: userSettings.canvasAppSettings.modelRegisterSettings.crossAccountModelRegisterRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.canvasAppSettings.modelRegisterSettings.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: userSettings.canvasAppSettings.timeSeriesForecastingSettings.amazonForecastRoleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: userSettings.canvasAppSettings.timeSeriesForecastingSettings.amazonForecastRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.canvasAppSettings.timeSeriesForecastingSettings.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: userSettings.canvasAppSettings.workspaceSettings.s3ArtifactPath, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: userSettings.canvasAppSettings.workspaceSettings.s3ArtifactPath, pattern: '^(https|s3)://([^/])/?(.*)$', mayBeEmpty: false, from: validator}
  - {path: userSettings.canvasAppSettings.workspaceSettings.s3KmsKeyId, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: userSettings.codeEditorAppSettings.appLifecycleManagement.idleSettings.idleTimeoutInMinutes, range: {min: 60, max: 525600}, witness: botocore 1.45.8, from: validator}
  - {path: userSettings.codeEditorAppSettings.appLifecycleManagement.idleSettings.lifecycleManagement, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: userSettings.codeEditorAppSettings.appLifecycleManagement.idleSettings.maxIdleTimeoutInMinutes, range: {min: 60, max: 525600}, witness: botocore 1.45.8, from: validator}
  - {path: userSettings.codeEditorAppSettings.appLifecycleManagement.idleSettings.minIdleTimeoutInMinutes, range: {min: 60, max: 525600}, witness: botocore 1.45.8, from: validator}
  - {path: userSettings.codeEditorAppSettings.builtInLifecycleConfigArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.codeEditorAppSettings.builtInLifecycleConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.codeEditorAppSettings.customImages, items: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: userSettings.codeEditorAppSettings.customImages.appImageConfigName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.codeEditorAppSettings.customImages.imageName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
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
  - {path: userSettings.customFileSystemConfigs, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.customFileSystemConfigs.efsFileSystemConfigs.fileSystemId, length: {min: 11, max: 21}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.customFileSystemConfigs.efsFileSystemConfigs.fileSystemPath, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.customPosixUserConfig.gid, range: {min: 1001}, from: validator}
  - {path: userSettings.customPosixUserConfig.uid, range: {min: 10000}, from: validator}
  - {path: userSettings.defaultLandingUri, length: {max: 1023}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.executionRole, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.executionRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings.idleTimeoutInMinutes, range: {min: 60, max: 525600}, witness: botocore 1.45.8, from: validator}
  - {path: userSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings.lifecycleManagement, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: userSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings.maxIdleTimeoutInMinutes, range: {min: 60, max: 525600}, witness: botocore 1.45.8, from: validator}
  - {path: userSettings.jupyterLabAppSettings.appLifecycleManagement.idleSettings.minIdleTimeoutInMinutes, range: {min: 60, max: 525600}, witness: botocore 1.45.8, from: validator}
  - {path: userSettings.jupyterLabAppSettings.builtInLifecycleConfigArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.jupyterLabAppSettings.builtInLifecycleConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.jupyterLabAppSettings.codeRepositories, items: {max: 10}, from: schema}
  - {path: userSettings.jupyterLabAppSettings.codeRepositories.repositoryUrl, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: userSettings.jupyterLabAppSettings.customImages, items: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: userSettings.jupyterLabAppSettings.customImages.appImageConfigName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.jupyterLabAppSettings.customImages.imageName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.jupyterLabAppSettings.defaultResourceSpec.instanceType, allowed: [ml.c5.12xlarge, ml.c5.18xlarge, ml.c5.24xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.large, ml.c5.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6id.12xlarge, ml.c6id.16xlarge, ml.c6id.24xlarge, ml.c6id.2xlarge, ml.c6id.32xlarge, ml.c6id.4xlarge, ml.c6id.8xlarge, ml.c6id.large, ml.c6id.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.geospatial.interactive, ml.m5.12xlarge, ml.m5.16xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.8xlarge, ml.m5.large, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.16xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.8xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m6id.12xlarge, ml.m6id.16xlarge, ml.m6id.24xlarge, ml.m6id.2xlarge, ml.m6id.32xlarge, ml.m6id.4xlarge, ml.m6id.8xlarge, ml.m6id.large, ml.m6id.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r6id.12xlarge, ml.r6id.16xlarge, ml.r6id.24xlarge, ml.r6id.2xlarge, ml.r6id.32xlarge, ml.r6id.4xlarge, ml.r6id.8xlarge, ml.r6id.large, ml.r6id.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.micro, ml.t3.small, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, system], mayBeEmpty: false, from: validator}
  - {path: userSettings.jupyterLabAppSettings.defaultResourceSpec.lifecycleConfigArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.jupyterLabAppSettings.defaultResourceSpec.lifecycleConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageVersionAlias, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: userSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageVersionArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.jupyterLabAppSettings.defaultResourceSpec.sagemakerImageVersionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.jupyterLabAppSettings.emrSettings.assumableRoleArns, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.jupyterLabAppSettings.emrSettings.assumableRoleArns, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.jupyterLabAppSettings.emrSettings.assumableRoleArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.jupyterLabAppSettings.emrSettings.executionRoleArns, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.jupyterLabAppSettings.emrSettings.executionRoleArns, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.jupyterLabAppSettings.emrSettings.executionRoleArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.jupyterLabAppSettings.lifecycleConfigArns, items: {max: 30}, witness: cfn-lint 1.64.0, from: model}
  - {path: userSettings.jupyterLabAppSettings.lifecycleConfigArns, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.jupyterLabAppSettings.lifecycleConfigArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.jupyterServerAppSettings.codeRepositories, items: {max: 10}, witness: botocore 1.45.8, from: schema}
  - {path: userSettings.jupyterServerAppSettings.codeRepositories.repositoryUrl, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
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
  - {path: userSettings.kernelGatewayAppSettings.customImages, items: {max: 200}, witness: botocore 1.45.8, from: schema}
  - {path: userSettings.kernelGatewayAppSettings.customImages.appImageConfigName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.kernelGatewayAppSettings.customImages.imageName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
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
  - {path: userSettings.rSessionAppSettings.customImages, items: {max: 200}, witness: botocore 1.45.8, from: schema}
  - {path: userSettings.rSessionAppSettings.customImages.appImageConfigName, length: {max: 63}, witness: botocore 1.45.8, from: model}
  - {path: userSettings.rSessionAppSettings.customImages.imageName, length: {max: 63}, witness: botocore 1.45.8, from: model}
  - {path: userSettings.rSessionAppSettings.defaultResourceSpec.instanceType, allowed: [ml.c5.12xlarge, ml.c5.18xlarge, ml.c5.24xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.large, ml.c5.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6id.12xlarge, ml.c6id.16xlarge, ml.c6id.24xlarge, ml.c6id.2xlarge, ml.c6id.32xlarge, ml.c6id.4xlarge, ml.c6id.8xlarge, ml.c6id.large, ml.c6id.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.geospatial.interactive, ml.m5.12xlarge, ml.m5.16xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.8xlarge, ml.m5.large, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.16xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.8xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m6id.12xlarge, ml.m6id.16xlarge, ml.m6id.24xlarge, ml.m6id.2xlarge, ml.m6id.32xlarge, ml.m6id.4xlarge, ml.m6id.8xlarge, ml.m6id.large, ml.m6id.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r6id.12xlarge, ml.r6id.16xlarge, ml.r6id.24xlarge, ml.r6id.2xlarge, ml.r6id.32xlarge, ml.r6id.4xlarge, ml.r6id.8xlarge, ml.r6id.large, ml.r6id.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.micro, ml.t3.small, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, system], mayBeEmpty: false, from: validator}
  - {path: userSettings.rSessionAppSettings.defaultResourceSpec.lifecycleConfigArn, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: userSettings.rSessionAppSettings.defaultResourceSpec.lifecycleConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.rSessionAppSettings.defaultResourceSpec.sagemakerImageArn, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: userSettings.rSessionAppSettings.defaultResourceSpec.sagemakerImageArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.rSessionAppSettings.defaultResourceSpec.sagemakerImageVersionAlias, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: userSettings.rSessionAppSettings.defaultResourceSpec.sagemakerImageVersionArn, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: userSettings.rSessionAppSettings.defaultResourceSpec.sagemakerImageVersionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userSettings.rStudioServerProAppSettings.accessStatus, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: userSettings.rStudioServerProAppSettings.userGroup, allowed: [R_STUDIO_ADMIN, R_STUDIO_USER], mayBeEmpty: false, from: validator}
  - {path: userSettings.securityGroups, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: userSettings.securityGroups, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.sharingSettings.notebookOutputOption, allowed: [Allowed, Disabled], mayBeEmpty: false, from: validator}
  - {path: userSettings.sharingSettings.s3KmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.sharingSettings.s3OutputPath, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.spaceStorageSettings.defaultEbsStorageSettings.defaultEbsVolumeSizeInGb, range: {min: 5, max: 16384}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.spaceStorageSettings.defaultEbsStorageSettings.maximumEbsVolumeSizeInGb, range: {min: 5, max: 16384}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userSettings.studioWebPortal, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: userSettings.studioWebPortalSettings.hiddenAppTypes, allowed: [Canvas, CodeEditor, DetailedProfiler, JupyterLab, JupyterServer, KernelGateway, RSessionGateway, RStudioServerPro, TensorBoard], from: validator}
  - {path: userSettings.studioWebPortalSettings.hiddenInstanceTypes, allowed: [ml.c5.12xlarge, ml.c5.18xlarge, ml.c5.24xlarge, ml.c5.2xlarge, ml.c5.4xlarge, ml.c5.9xlarge, ml.c5.large, ml.c5.xlarge, ml.c6i.12xlarge, ml.c6i.16xlarge, ml.c6i.24xlarge, ml.c6i.2xlarge, ml.c6i.32xlarge, ml.c6i.4xlarge, ml.c6i.8xlarge, ml.c6i.large, ml.c6i.xlarge, ml.c6id.12xlarge, ml.c6id.16xlarge, ml.c6id.24xlarge, ml.c6id.2xlarge, ml.c6id.32xlarge, ml.c6id.4xlarge, ml.c6id.8xlarge, ml.c6id.large, ml.c6id.xlarge, ml.c7i.12xlarge, ml.c7i.16xlarge, ml.c7i.24xlarge, ml.c7i.2xlarge, ml.c7i.48xlarge, ml.c7i.4xlarge, ml.c7i.8xlarge, ml.c7i.large, ml.c7i.xlarge, ml.g4dn.12xlarge, ml.g4dn.16xlarge, ml.g4dn.2xlarge, ml.g4dn.4xlarge, ml.g4dn.8xlarge, ml.g4dn.xlarge, ml.g5.12xlarge, ml.g5.16xlarge, ml.g5.24xlarge, ml.g5.2xlarge, ml.g5.48xlarge, ml.g5.4xlarge, ml.g5.8xlarge, ml.g5.xlarge, ml.g6.12xlarge, ml.g6.16xlarge, ml.g6.24xlarge, ml.g6.2xlarge, ml.g6.48xlarge, ml.g6.4xlarge, ml.g6.8xlarge, ml.g6.xlarge, ml.g6e.12xlarge, ml.g6e.16xlarge, ml.g6e.24xlarge, ml.g6e.2xlarge, ml.g6e.48xlarge, ml.g6e.4xlarge, ml.g6e.8xlarge, ml.g6e.xlarge, ml.geospatial.interactive, ml.m5.12xlarge, ml.m5.16xlarge, ml.m5.24xlarge, ml.m5.2xlarge, ml.m5.4xlarge, ml.m5.8xlarge, ml.m5.large, ml.m5.xlarge, ml.m5d.12xlarge, ml.m5d.16xlarge, ml.m5d.24xlarge, ml.m5d.2xlarge, ml.m5d.4xlarge, ml.m5d.8xlarge, ml.m5d.large, ml.m5d.xlarge, ml.m6i.12xlarge, ml.m6i.16xlarge, ml.m6i.24xlarge, ml.m6i.2xlarge, ml.m6i.32xlarge, ml.m6i.4xlarge, ml.m6i.8xlarge, ml.m6i.large, ml.m6i.xlarge, ml.m6id.12xlarge, ml.m6id.16xlarge, ml.m6id.24xlarge, ml.m6id.2xlarge, ml.m6id.32xlarge, ml.m6id.4xlarge, ml.m6id.8xlarge, ml.m6id.large, ml.m6id.xlarge, ml.m7i.12xlarge, ml.m7i.16xlarge, ml.m7i.24xlarge, ml.m7i.2xlarge, ml.m7i.48xlarge, ml.m7i.4xlarge, ml.m7i.8xlarge, ml.m7i.large, ml.m7i.xlarge, ml.p3.16xlarge, ml.p3.2xlarge, ml.p3.8xlarge, ml.p3dn.24xlarge, ml.p4d.24xlarge, ml.p4de.24xlarge, ml.p5.48xlarge, ml.p5.4xlarge, ml.p5en.48xlarge, ml.p6-b200.48xlarge, ml.r5.12xlarge, ml.r5.16xlarge, ml.r5.24xlarge, ml.r5.2xlarge, ml.r5.4xlarge, ml.r5.8xlarge, ml.r5.large, ml.r5.xlarge, ml.r6i.12xlarge, ml.r6i.16xlarge, ml.r6i.24xlarge, ml.r6i.2xlarge, ml.r6i.32xlarge, ml.r6i.4xlarge, ml.r6i.8xlarge, ml.r6i.large, ml.r6i.xlarge, ml.r6id.12xlarge, ml.r6id.16xlarge, ml.r6id.24xlarge, ml.r6id.2xlarge, ml.r6id.32xlarge, ml.r6id.4xlarge, ml.r6id.8xlarge, ml.r6id.large, ml.r6id.xlarge, ml.r7i.12xlarge, ml.r7i.16xlarge, ml.r7i.24xlarge, ml.r7i.2xlarge, ml.r7i.48xlarge, ml.r7i.4xlarge, ml.r7i.8xlarge, ml.r7i.large, ml.r7i.xlarge, ml.t3.2xlarge, ml.t3.large, ml.t3.medium, ml.t3.micro, ml.t3.small, ml.t3.xlarge, ml.trn1.2xlarge, ml.trn1.32xlarge, ml.trn1n.32xlarge, system], from: validator}
  - {path: userSettings.studioWebPortalSettings.hiddenMlTools, allowed: [AutoMl, Comet, DataWrangler, Datasets, DeepchecksLLMEvaluation, EmrClusters, Endpoints, Evaluators, Experiments, FeatureStore, Fiddler, HyperPodClusters, InferenceOptimization, InferenceRecommender, JumpStart, LakeraGuard, ModelEvaluation, Models, PerformanceEvaluation, Pipelines, Projects, RunningInstances, Training], from: validator}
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
metadata: {name: pulumi-aws-sagemaker-workforce}
spec:
  targets:
  - {pulumi: 'aws:sagemaker:Workforce'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_workforce
    client: cli
    fields: [authenticationRequestExtraParams, authorizationEndpoint, cidrs, clientId, clientSecret, cognitoConfig, issuer, jwksUri, logoutEndpoint, oidcConfig, region, scope, securityGroupIds, sourceIpConfig, subnets, tokenEndpoint, userInfoEndpoint, userPool, vpcId, workforceName, workforceVpcConfig]
  rules:
  - {exactlyOneOf: [cognitoConfig, oidcConfig], from: validator}
  - {path: cognitoConfig.clientId, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: cognitoConfig.userPool, length: {max: 55}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: oidcConfig.authenticationRequestExtraParams, entries: {max: 10}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: oidcConfig.authenticationRequestExtraParams, keys: true, length: {max: 512}, witness: botocore 1.45.8, from: model}
  - {path: 'oidcConfig.authenticationRequestExtraParams.*', length: {max: 512}, witness: botocore 1.45.8, from: model}
  - {path: oidcConfig.authorizationEndpoint, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: oidcConfig.authorizationEndpoint, pattern: '(?i)^https://[^/]', from: validator}
  - {path: oidcConfig.clientId, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: oidcConfig.clientSecret, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: oidcConfig.issuer, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: oidcConfig.issuer, pattern: '(?i)^https://[^/]', from: validator}
  - {path: oidcConfig.jwksUri, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: oidcConfig.jwksUri, pattern: '(?i)^https://[^/]', from: validator}
  - {path: oidcConfig.logoutEndpoint, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: oidcConfig.logoutEndpoint, pattern: '(?i)^https://[^/]', from: validator}
  - {path: oidcConfig.scope, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: oidcConfig.tokenEndpoint, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: oidcConfig.tokenEndpoint, pattern: '(?i)^https://[^/]', from: validator}
  - {path: oidcConfig.userInfoEndpoint, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: oidcConfig.userInfoEndpoint, pattern: '(?i)^https://[^/]', from: validator}
  - {path: sourceIpConfig.cidrs, format: cidr, from: validator}
  - {path: sourceIpConfig.cidrs, items: {max: 10}, witness: cfn-lint 1.64.0, from: validator}
  - {path: sourceIpConfig.cidrs, length: {min: 4, max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: workforceName, immutable: true, compare: exact, from: code}
  - {path: workforceName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: workforceName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9-]*$', from: trial}
  - {path: workforceVpcConfig.securityGroupIds, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: workforceVpcConfig.securityGroupIds, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: workforceVpcConfig.subnets, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: workforceVpcConfig.subnets, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: workforceVpcConfig.vpcId, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sagemaker-workteam}
spec:
  targets:
  - {pulumi: 'aws:sagemaker:Workteam'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sagemaker_workteam
    client: cli
    fields: [clientId, cognitoMemberDefinition, description, groups, iamPolicyConstraints, memberDefinitions, notificationConfiguration, notificationTopicArn, oidcMemberDefinition, region, s3Presign, sourceIp, tags, userGroup, userPool, vpcSourceIp, workerAccessConfiguration, workforceName, workteamName]
  rules:
  - {path: description, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: memberDefinitions, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: memberDefinitions, required: true, from: schema}
  - {path: memberDefinitions.cognitoMemberDefinition.clientId, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: memberDefinitions.cognitoMemberDefinition.userGroup, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: memberDefinitions.cognitoMemberDefinition.userPool, length: {max: 55}, witness: botocore 1.45.8, from: model}
  - {path: memberDefinitions.oidcMemberDefinition.groups, items: {max: 10}, witness: botocore 1.45.8, from: validator}
  - {path: memberDefinitions.oidcMemberDefinition.groups, length: {max: 63}, witness: botocore 1.45.8, from: validator}
  - {path: notificationConfiguration.notificationTopicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: workerAccessConfiguration.s3Presign.iamPolicyConstraints, exactlyOneOf: [sourceIp, vpcSourceIp], from: validator}
  - {path: workerAccessConfiguration.s3Presign.iamPolicyConstraints.sourceIp, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: workerAccessConfiguration.s3Presign.iamPolicyConstraints.vpcSourceIp, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: workforceName, immutable: true, compare: exact, computed: false, from: code}
  - {path: workforceName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: workteamName, immutable: true, compare: exact, from: code}
  - {path: workteamName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: workteamName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
