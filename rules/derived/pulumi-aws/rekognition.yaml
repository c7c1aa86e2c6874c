# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-rekognition-collection}
spec:
  targets:
  - {pulumi: 'aws:rekognition:Collection'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_rekognition_collection
    client: cli
    fields: [collectionId, create, region, tags, timeouts]
  rules:
  - {path: collectionId, immutable: true, from: code}
  - {path: collectionId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: collectionId, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-rekognition-project}
spec:
  targets:
  - {pulumi: 'aws:rekognition:Project'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_rekognition_project
    client: cli
    fields: [autoUpdate, create, delete, feature, name, region, tags, timeouts]
  rules:
  - {path: autoUpdate, allowed: [DISABLED, ENABLED], from: validator}
  - {path: autoUpdate, immutable: true, computed: true, from: code}
  - {path: feature, allowed: [CONTENT_MODERATION, CUSTOM_LABELS], from: validator}
  - {path: feature, immutable: true, computed: false, from: code}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-rekognition-streamprocessor}
spec:
  targets:
  - {pulumi: 'aws:rekognition:StreamProcessor'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_rekognition_stream_processor
    client: cli
    fields: [arn, boundingBox, bucket, collectionId, connectedHome, create, dataSharingPreference, delete, faceMatchThreshold, faceSearch, height, input, keyPrefix, kinesisDataStream, kinesisVideoStream, kmsKeyId, labels, left, minConfidence, name, notificationChannel, optIn, output, polygons, region, regionsOfInterests, roleArn, s3Destination, settings, snsTopicArn, tags, timeouts, top, update, width, x, 'y']
  rules:
  - {atLeastOneOf: [output, output.kinesisDataStream, output.s3Destination], from: validator}
  - {atLeastOneOf: [settings, settings.connectedHome, settings.faceSearch], from: validator}
  - {path: input.kinesisVideoStream.arn, format: arn, from: validator}
  - {path: kmsKeyId, immutable: true, computed: false, from: code}
  - {path: kmsKeyId, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: notificationChannel.snsTopicArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: output.kinesisDataStream.arn, format: arn, mayBeEmpty: false, from: validator}
  - {path: output.s3Destination, forbids: [kinesisDataStream], from: validator}
  - {path: output.s3Destination.bucket, length: {min: 3, max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: output.s3Destination.keyPrefix, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: regionsOfInterests, items: {max: 10}, witness: botocore 1.45.8, from: validator}
  - {path: regionsOfInterests.boundingBox.height, range: {min: 0, max: 1}, mayRise: false, from: validator}
  - {path: regionsOfInterests.boundingBox.left, range: {min: 0, max: 1}, mayRise: false, from: validator}
  - {path: regionsOfInterests.boundingBox.top, range: {min: 0, max: 1}, mayRise: false, from: validator}
  - {path: regionsOfInterests.boundingBox.width, range: {min: 0, max: 1}, mayRise: false, from: validator}
  - {path: regionsOfInterests.polygons, forbids: [boundingBox], from: validator}
  - {path: regionsOfInterests.polygons, items: {min: 3, max: 10}, from: validator}
  - {path: regionsOfInterests.polygons.y, range: {min: 0, max: 1}, mayRise: false, from: validator}
  - {path: roleArn, format: arn, from: validator}
  - {path: roleArn, immutable: true, from: code}
  - {path: roleArn, length: {max: 2048}, witness: cfn-lint 1.64.0, from: model}
  - {path: settings.connectedHome.labels, allowed: [ALL, PACKAGE, PERSON, PET], from: validator}
  - {path: settings.connectedHome.labels, items: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: settings.connectedHome.minConfidence, range: {min: 0, max: 100}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: settings.faceSearch, forbids: [connectedHome], from: validator}
  - {path: settings.faceSearch.collectionId, length: {max: 2048}, from: validator}
  - {path: settings.faceSearch.faceMatchThreshold, range: {min: 0, max: 100}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
