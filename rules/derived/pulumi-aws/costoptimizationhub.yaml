# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-costoptimizationhub-enrollmentstatus}
spec:
  targets:
  - {pulumi: 'aws:costoptimizationhub:EnrollmentStatus'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_costoptimizationhub_enrollment_status
    client: cli
    fields: [includeMemberAccounts]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-costoptimizationhub-preferences}
spec:
  targets:
  - {pulumi: 'aws:costoptimizationhub:Preferences'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_costoptimizationhub_preferences
    client: cli
    fields: [memberAccountDiscountVisibility, savingsEstimationMode]
  rules:
  - {path: memberAccountDiscountVisibility, allowed: [All, None], mayBeEmpty: false, from: validator}
  - {path: savingsEstimationMode, allowed: [AfterDiscounts, BeforeDiscounts], mayBeEmpty: false, from: validator}
