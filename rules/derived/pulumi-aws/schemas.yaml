# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-schemas-discoverer}
spec:
  targets:
  - {pulumi: 'aws:schemas:Discoverer'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_schemas_discoverer
    client: cli
    fields: [description, region, sourceArn, tags]
  rules:
  - {path: description, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: sourceArn, immutable: true, compare: exact, from: code}
  - {path: sourceArn, length: {min: 20, max: 1600}, witness: botocore 1.45.8, from: model}
  - {path: sourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-schemas-registry}
spec:
  targets:
  - {pulumi: 'aws:schemas:Registry'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_schemas_registry
    client: cli
    fields: [description, name, region, tags]
  rules:
  - {path: description, length: {max: 256}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-schemas-registrypolicy}
spec:
  targets:
  - {pulumi: 'aws:schemas:RegistryPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_schemas_registry_policy
    client: cli
    fields: [policy, region, registryName]
  rules:
  - {path: policy, format: json, from: validator}
  - {path: registryName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-schemas-schema}
spec:
  targets:
  - {pulumi: 'aws:schemas:Schema'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_schemas_schema
    client: cli
    fields: [content, description, name, region, registryName, tags, type]
  rules:
  - {path: description, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 385}, mayBeEmpty: false, from: validator}
  - {path: registryName, immutable: true, compare: exact, from: code}
  - {path: type, allowed: [JSONSchemaDraft4, OpenApi3], from: validator}
