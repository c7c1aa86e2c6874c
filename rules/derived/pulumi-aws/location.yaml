# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-location-geofencecollection}
spec:
  targets:
  - {pulumi: 'aws:location:GeofenceCollection'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_location_geofence_collection
    client: cli
    fields: [collectionName, description, kmsKeyId, region, tags]
  rules:
  - {path: collectionName, immutable: true, compare: exact, from: code}
  - {path: collectionName, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: description, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyId, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 200}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-location-map}
spec:
  targets:
  - {pulumi: 'aws:location:Map'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_location_map
    client: cli
    fields: [configuration, description, mapName, region, style, tags]
  rules:
  - {path: configuration, immutable: true, compare: exact, from: code}
  - {path: configuration.style, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: description, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: mapName, immutable: true, compare: exact, from: code}
  - {path: mapName, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 200}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-location-placeindex}
spec:
  targets:
  - {pulumi: 'aws:location:PlaceIndex'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_location_place_index
    client: cli
    fields: [dataSource, dataSourceConfiguration, description, indexName, intendedUse, region, tags]
  rules:
  - {path: dataSource, immutable: true, compare: exact, from: code}
  - {path: dataSourceConfiguration.intendedUse, allowed: [SingleUse, Storage], mayBeEmpty: false, from: validator}
  - {path: description, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: indexName, immutable: true, compare: exact, from: code}
  - {path: indexName, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 200}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-location-routecalculation}
spec:
  targets:
  - {pulumi: 'aws:location:RouteCalculation'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_location_route_calculator
    client: cli
    fields: [calculatorName, dataSource, description, region, tags]
  rules:
  - {path: calculatorName, immutable: true, compare: exact, from: code}
  - {path: calculatorName, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataSource, immutable: true, compare: exact, from: code}
  - {path: description, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 200}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-location-tracker}
spec:
  targets:
  - {pulumi: 'aws:location:Tracker'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_location_tracker
    client: cli
    fields: [description, kmsKeyId, positionFiltering, region, tags, trackerName]
  rules:
  - {path: description, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyId, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: positionFiltering, allowed: [AccuracyBased, DistanceBased, TimeBased], mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 200}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: trackerName, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-location-trackerassociation}
spec:
  targets:
  - {pulumi: 'aws:location:TrackerAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_location_tracker_association
    client: cli
    fields: [consumerArn, region, trackerName]
  rules:
  - {path: consumerArn, immutable: true, compare: exact, from: code}
  - {path: consumerArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: trackerName, immutable: true, compare: exact, from: code}
  - {path: trackerName, length: {max: 100}, from: validator}
