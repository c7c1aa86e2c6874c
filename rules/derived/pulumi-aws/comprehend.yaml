# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-comprehend-documentclassifier}
spec:
  targets:
  - {pulumi: 'aws:comprehend:DocumentClassifier'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_comprehend_document_classifier
    client: cli
    fields: [annotationDataS3Uri, attributeNames, augmentedManifests, dataAccessRoleArn, dataFormat, documentType, inputDataConfig, kmsKeyId, labelDelimiter, languageCode, mode, modelKmsKeyId, name, outputDataConfig, region, s3Uri, securityGroupIds, sourceDocumentsS3Uri, split, subnets, tags, testS3Uri, versionName, versionNamePrefix, volumeKmsKeyId, vpcConfig]
  rules:
  - {path: dataAccessRoleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: inputDataConfig, exactlyOneOf: [s3Uri, augmentedManifests], from: validator}
  - {path: inputDataConfig.augmentedManifests.annotationDataS3Uri, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: inputDataConfig.augmentedManifests.attributeNames, items: {max: 63}, witness: cfn-lint 1.64.0, from: model}
  - {path: inputDataConfig.augmentedManifests.attributeNames, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: inputDataConfig.augmentedManifests.documentType, allowed: [PLAIN_TEXT_DOCUMENT, SEMI_STRUCTURED_DOCUMENT], mayBeEmpty: false, from: validator}
  - {path: inputDataConfig.augmentedManifests.s3Uri, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: inputDataConfig.augmentedManifests.sourceDocumentsS3Uri, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: inputDataConfig.augmentedManifests.split, allowed: [TEST, TRAIN], mayBeEmpty: false, from: validator}
  - {path: inputDataConfig.dataFormat, allowed: [AUGMENTED_MANIFEST, COMPREHEND_CSV], mayBeEmpty: false, from: validator}
  - {path: inputDataConfig.labelDelimiter, allowed: ["\U00000009", ' ', '!', '#', $, '%', '*', '+', '-', '/', ':', ';', '=', '>', '?', '@', '\', '^', '_', '|', '~'], mayBeEmpty: false, from: validator}
  - {path: inputDataConfig.s3Uri, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: inputDataConfig.testS3Uri, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: languageCode, allowed: [de, en, es, fr, it, pt], from: validator}
  - {path: mode, allowed: [MULTI_CLASS, MULTI_LABEL], mayBeEmpty: false, from: validator}
  - {path: modelKmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, length: {max: 63}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: outputDataConfig.kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: outputDataConfig.s3Uri, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: versionName, forbids: [versionNamePrefix], from: validator}
  - {path: versionName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: versionName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: versionNamePrefix, length: {max: 37}, mayBeEmpty: false, from: validator}
  - {path: versionNamePrefix, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: volumeKmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfig.securityGroupIds, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfig.securityGroupIds, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfig.subnets, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfig.subnets, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-comprehend-entityrecognizer}
spec:
  targets:
  - {pulumi: 'aws:comprehend:EntityRecognizer'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_comprehend_entity_recognizer
    client: cli
    fields: [annotationDataS3Uri, annotations, attributeNames, augmentedManifests, dataAccessRoleArn, dataFormat, documentType, documents, entityList, entityTypes, inputDataConfig, inputFormat, languageCode, modelKmsKeyId, name, region, s3Uri, securityGroupIds, sourceDocumentsS3Uri, split, subnets, tags, testS3Uri, type, versionName, versionNamePrefix, volumeKmsKeyId, vpcConfig]
  rules:
  - {path: dataAccessRoleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: inputDataConfig, exactlyOneOf: [annotations, entityList], from: validator}
  - {path: inputDataConfig, exactlyOneOf: [augmentedManifests, documents], from: validator}
  - {path: inputDataConfig.annotations.s3Uri, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: inputDataConfig.annotations.testS3Uri, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: inputDataConfig.augmentedManifests.annotationDataS3Uri, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: inputDataConfig.augmentedManifests.attributeNames, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: inputDataConfig.augmentedManifests.documentType, allowed: [PLAIN_TEXT_DOCUMENT, SEMI_STRUCTURED_DOCUMENT], mayBeEmpty: false, from: validator}
  - {path: inputDataConfig.augmentedManifests.s3Uri, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: inputDataConfig.augmentedManifests.sourceDocumentsS3Uri, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: inputDataConfig.augmentedManifests.split, allowed: [TEST, TRAIN], mayBeEmpty: false, from: validator}
  - {path: inputDataConfig.dataFormat, allowed: [AUGMENTED_MANIFEST, COMPREHEND_CSV], mayBeEmpty: false, from: validator}
  - {path: inputDataConfig.documents.inputFormat, allowed: [ONE_DOC_PER_FILE, ONE_DOC_PER_LINE], mayBeEmpty: false, from: validator}
  - {path: inputDataConfig.documents.s3Uri, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: inputDataConfig.documents.testS3Uri, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: inputDataConfig.entityList.s3Uri, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: inputDataConfig.entityTypes, items: {max: 25}, from: schema}
  - {path: inputDataConfig.entityTypes, required: true, from: schema}
  - {path: inputDataConfig.entityTypes.type, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: languageCode, allowed: [de, en, es, fr, it, pt], from: validator}
  - {path: modelKmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, length: {max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: versionName, forbids: [versionNamePrefix], from: validator}
  - {path: versionName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: versionName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: versionNamePrefix, length: {max: 37}, mayBeEmpty: false, from: validator}
  - {path: versionNamePrefix, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: volumeKmsKeyId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfig.securityGroupIds, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfig.securityGroupIds, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfig.subnets, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfig.subnets, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
