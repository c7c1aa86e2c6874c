# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-mediaconvert-queue}
spec:
  targets:
  - {pulumi: 'aws:mediaconvert:Queue'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_media_convert_queue
    client: cli
    fields: [commitment, concurrentJobs, description, name, pricingPlan, region, renewalType, reservationPlanSettings, reservedSlots, status, tags]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: pricingPlan, allowed: [ON_DEMAND, RESERVED], mayBeEmpty: false, from: validator}
  - {path: pricingPlan, immutable: true, compare: exact, computed: false, from: code}
  - {path: reservationPlanSettings.commitment, allowed: [ONE_YEAR], from: validator}
  - {path: reservationPlanSettings.renewalType, allowed: [AUTO_RENEW, EXPIRE], from: validator}
  - {path: status, allowed: [ACTIVE, PAUSED], mayBeEmpty: false, from: validator}
