# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-invoicing-invoiceunit}
spec:
  targets:
  - {pulumi: 'aws:invoicing:InvoiceUnit'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_invoicing_invoice_unit
    client: cli
    fields: [create, delete, description, invoiceReceiver, linkedAccounts, name, region, rules, tags, taxInheritanceDisabled, timeouts, update]
  rules:
  - {path: description, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: invoiceReceiver, immutable: true, from: code}
  - {path: invoiceReceiver, length: {min: 12, max: 12}, witness: cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: rules, items: {max: 1}, from: validator}
  - {path: rules.linkedAccounts, items: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: rules.linkedAccounts, length: {min: 12, max: 12}, witness: cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
