# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: queue.mediaconvert.aws.upbound.io}
spec:
  targets:
  - {group: mediaconvert.aws.m.upbound.io, kind: Queue}
  - {group: mediaconvert.aws.upbound.io, kind: Queue}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_media_convert_queue
    identifier: name
    client: sdk
    fields: [commitment, concurrentJobs, description, pricingPlan, region, renewalType, reservationPlanSettings, reservedSlots, status, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: concurrentJobs, wholeNumber: true, from: validator}
  - {path: pricingPlan, allowed: [ON_DEMAND, RESERVED], mayBeEmpty: false, from: validator}
  - {path: pricingPlan, immutable: true, compare: exact, computed: false, from: code}
  - {path: reservationPlanSettings, items: {max: 1}, from: schema}
  - {path: reservationPlanSettings.commitment, allowed: [ONE_YEAR], from: validator}
  - {path: reservationPlanSettings.commitment, required: true, from: schema}
  - {path: reservationPlanSettings.renewalType, allowed: [AUTO_RENEW, EXPIRE], from: validator}
  - {path: reservationPlanSettings.renewalType, required: true, from: schema}
  - {path: reservationPlanSettings.reservedSlots, required: true, doubt: zero-value, from: schema}
  - {path: reservationPlanSettings.reservedSlots, wholeNumber: true, from: validator}
  - {path: status, allowed: [ACTIVE, PAUSED], mayBeEmpty: false, from: validator}
