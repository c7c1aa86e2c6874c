# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: association.route53profiles.aws.upbound.io}
spec:
  targets:
  - {group: route53profiles.aws.m.upbound.io, kind: Association}
  - {group: route53profiles.aws.upbound.io, kind: Association}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53profiles_association
    client: framework
    fields: [name, profileId, region, resourceId, tags]
  rules:
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 64}, from: validator}
  - {path: name, pattern: '(^[^0-9][a-zA-Z0-9\-_'' '']+$)', from: validator}
  - {path: name, required: true, from: schema}
  - {path: profileId, immutable: true, from: code}
  - {path: profileId, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceId, immutable: true, from: code}
  - {path: resourceId, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: profile.route53profiles.aws.upbound.io}
spec:
  targets:
  - {group: route53profiles.aws.m.upbound.io, kind: Profile}
  - {group: route53profiles.aws.upbound.io, kind: Profile}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53profiles_profile
    client: framework
    fields: [name, region, tags]
  rules:
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: resourceassociation.route53profiles.aws.upbound.io}
spec:
  targets:
  - {group: route53profiles.aws.m.upbound.io, kind: ResourceAssociation}
  - {group: route53profiles.aws.upbound.io, kind: ResourceAssociation}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53profiles_resource_association
    client: framework
    fields: [name, profileId, region, resourceArn, resourceProperties]
  rules:
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 64}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: profileId, immutable: true, from: code}
  - {path: profileId, length: {max: 64}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: profileId, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceArn, immutable: true, from: code}
  - {path: resourceArn, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: resourceArn, required: true, mayBeEmpty: true, from: schema}
