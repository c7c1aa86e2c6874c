# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: discoverer.schemas.aws.upbound.io}
spec:
  targets:
  - {group: schemas.aws.m.upbound.io, kind: Discoverer}
  - {group: schemas.aws.upbound.io, kind: Discoverer}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_schemas_discoverer
    client: sdk
    fields: [description, region, sourceArn, tags]
  rules:
  - {path: description, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: sourceArn, immutable: true, compare: exact, from: code}
  - {path: sourceArn, length: {min: 20, max: 1600}, witness: botocore 1.45.8, from: model}
  - {path: sourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: sourceArn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: registry.schemas.aws.upbound.io}
spec:
  targets:
  - {group: schemas.aws.m.upbound.io, kind: Registry}
  - {group: schemas.aws.upbound.io, kind: Registry}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_schemas_registry
    identifier: name
    client: sdk
    fields: [description, region, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 64}, from: validator}
  - {path: description, length: {max: 256}, witness: botocore 1.45.8, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: schema.schemas.aws.upbound.io}
spec:
  targets:
  - {group: schemas.aws.m.upbound.io, kind: Schema}
  - {group: schemas.aws.upbound.io, kind: Schema}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_schemas_schema
    client: sdk
    fields: [content, description, name, region, registryName, tags, type]
  rules:
  - {path: content, required: true, mayBeEmpty: true, from: schema}
  - {path: description, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 385}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: registryName, immutable: true, compare: exact, from: code}
  - {path: registryName, required: true, mayBeEmpty: true, from: schema}
  - {path: type, allowed: [JSONSchemaDraft4, OpenApi3], from: validator}
  - {path: type, required: true, from: schema}
