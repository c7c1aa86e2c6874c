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
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: profile.route53profiles.aws.upbound.io}
spec:
  targets:
  - {group: route53profiles.aws.m.upbound.io, kind: Profile}
  - {group: route53profiles.aws.upbound.io, kind: Profile}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_route53profiles_profile
    client: framework
    fields: [name, region, tags]
  rules:
  - {path: name, immutable: true, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: resourceassociation.route53profiles.aws.upbound.io}
spec:
  targets:
  - {group: route53profiles.aws.m.upbound.io, kind: ResourceAssociation}
  - {group: route53profiles.aws.upbound.io, kind: ResourceAssociation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_route53profiles_resource_association
    client: framework
    fields: [name, profileId, region, resourceArn, resourceProperties]
  rules:
  - {path: name, immutable: true, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: profileId, immutable: true, from: code}
  - {path: profileId, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceArn, immutable: true, from: code}
  - {path: resourceArn, required: true, mayBeEmpty: true, from: schema}
