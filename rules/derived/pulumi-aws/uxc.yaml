# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-uxc-accountcustomizations}
spec:
  targets:
  - {pulumi: 'aws:uxc:AccountCustomizations'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_uxc_account_customizations
    client: cli
    fields: [accountColor, visibleRegions, visibleServices]
  rules:
  - {path: accountColor, allowed: [darkBlue, green, lightBlue, none, orange, pink, purple, red, teal, yellow], from: validator}
  - {path: visibleRegions, items: {max: 100}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: visibleServices, items: {max: 500}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: visibleServices, length: {max: 64}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
