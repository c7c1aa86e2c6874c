# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: geofencecollection.location.aws.upbound.io}
spec:
  targets:
  - {group: location.aws.m.upbound.io, kind: GeofenceCollection}
  - {group: location.aws.upbound.io, kind: GeofenceCollection}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_location_geofence_collection
    identifier: collection_name
    client: sdk
    fields: [description, kmsKeyId, region, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: description, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyId, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 200}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: placeindex.location.aws.upbound.io}
spec:
  targets:
  - {group: location.aws.m.upbound.io, kind: PlaceIndex}
  - {group: location.aws.upbound.io, kind: PlaceIndex}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_location_place_index
    identifier: index_name
    client: sdk
    fields: [dataSource, dataSourceConfiguration, description, intendedUse, region, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataSource, immutable: true, compare: exact, from: code}
  - {path: dataSource, required: true, mayBeEmpty: true, from: schema}
  - {path: dataSourceConfiguration, items: {max: 1}, from: schema}
  - {path: dataSourceConfiguration.intendedUse, allowed: [SingleUse, Storage], mayBeEmpty: false, from: validator}
  - {path: description, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 200}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: routecalculator.location.aws.upbound.io}
spec:
  targets:
  - {group: location.aws.m.upbound.io, kind: RouteCalculator}
  - {group: location.aws.upbound.io, kind: RouteCalculator}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_location_route_calculator
    identifier: calculator_name
    client: sdk
    fields: [dataSource, description, region, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataSource, immutable: true, compare: exact, from: code}
  - {path: dataSource, required: true, mayBeEmpty: true, from: schema}
  - {path: description, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 200}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tracker.location.aws.upbound.io}
spec:
  targets:
  - {group: location.aws.m.upbound.io, kind: Tracker}
  - {group: location.aws.upbound.io, kind: Tracker}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_location_tracker
    identifier: tracker_name
    client: sdk
    fields: [description, kmsKeyId, positionFiltering, region, tags]
  rules:
  - {path: $.externalName, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: description, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyId, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: positionFiltering, allowed: [AccuracyBased, DistanceBased, TimeBased], mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 200}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: trackerassociation.location.aws.upbound.io}
spec:
  targets:
  - {group: location.aws.m.upbound.io, kind: TrackerAssociation}
  - {group: location.aws.upbound.io, kind: TrackerAssociation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_location_tracker_association
    client: sdk
    fields: [consumerArn, region, trackerName]
  rules:
  - {path: consumerArn, immutable: true, compare: exact, from: code}
  - {path: consumerArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: consumerArn, required: true, mayBeEmpty: true, from: schema}
  - {path: trackerName, immutable: true, compare: exact, from: code}
  - {path: trackerName, length: {max: 100}, from: validator}
  - {path: trackerName, required: true, from: schema}
