# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-resiliencehub-resiliencypolicy}
spec:
  targets:
  - {pulumi: 'aws:resiliencehub:ResiliencyPolicy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_resiliencehub_resiliency_policy
    client: cli
    fields: [az, create, dataLocationConstraint, delete, description, hardware, name, policy, region, rpo, rto, software, tags, tier, timeouts, update]
  rules:
  - {path: dataLocationConstraint, allowed: [AnyLocation, SameContinent, SameCountry], from: validator}
  - {path: description, length: {max: 500}, from: validator}
  - {path: name, length: {min: 2, max: 60}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: policy.az.rpo, format: duration, from: validator}
  - {path: policy.az.rto, format: duration, from: validator}
  - {path: policy.hardware.rpo, format: duration, from: validator}
  - {path: policy.hardware.rto, format: duration, from: validator}
  - {path: policy.region.rpo, format: duration, mayBeEmpty: false, from: validator}
  - {path: policy.region.rto, format: duration, mayBeEmpty: false, from: validator}
  - {path: policy.software.rpo, format: duration, from: validator}
  - {path: policy.software.rto, format: duration, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: tier, allowed: [CoreServices, Critical, Important, MissionCritical, NonCritical, NotApplicable], from: validator}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
