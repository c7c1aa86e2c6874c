# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-savingsplans-savingsplan}
spec:
  targets:
  - {pulumi: 'aws:savingsplans:SavingsPlan'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_savingsplans_savings_plan
    client: cli
    fields: [commitment, create, delete, purchaseTime, savingsPlanOfferingId, tags, timeouts, upfrontPaymentAmount]
  rules:
  - {path: commitment, immutable: true, from: code}
  - {path: purchaseTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: purchaseTime, immutable: true, computed: false, from: code}
  - {path: savingsPlanOfferingId, immutable: true, from: code}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: upfrontPaymentAmount, immutable: true, computed: false, from: code}
