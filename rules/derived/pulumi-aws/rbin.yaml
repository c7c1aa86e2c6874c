# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-rbin-rule}
spec:
  targets:
  - {pulumi: 'aws:rbin:Rule'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_rbin_rule
    client: cli
    fields: [description, excludeResourceTags, lockConfiguration, region, resourceTagKey, resourceTagValue, resourceTags, resourceType, retentionPeriod, retentionPeriodUnit, retentionPeriodValue, tags, unlockDelay, unlockDelayUnit, unlockDelayValue]
  rules:
  - {path: description, length: {max: 500}, from: validator}
  - {path: excludeResourceTags, forbids: [resourceTags], from: validator}
  - {path: excludeResourceTags, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: excludeResourceTags.resourceTagKey, length: {max: 127}, from: validator}
  - {path: excludeResourceTags.resourceTagValue, length: {max: 256}, witness: cfn-lint 1.64.0, from: validator}
  - {path: lockConfiguration.unlockDelay.unlockDelayUnit, allowed: [DAYS], from: validator}
  - {path: lockConfiguration.unlockDelay.unlockDelayValue, range: {min: 7, max: 30}, witness: botocore 1.45.8, from: validator}
  - {path: resourceTags, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: resourceTags.resourceTagKey, length: {max: 127}, from: validator}
  - {path: resourceTags.resourceTagValue, length: {max: 256}, witness: cfn-lint 1.64.0, from: validator}
  - {path: resourceType, allowed: [EBS_SNAPSHOT, EBS_VOLUME, EC2_IMAGE], from: validator}
  - {path: resourceType, immutable: true, compare: exact, from: code}
  - {path: retentionPeriod.retentionPeriodUnit, allowed: [DAYS], from: validator}
  - {path: retentionPeriod.retentionPeriodValue, range: {min: 1, max: 365}, from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
