# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sign.sms.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: sms.tencentcloud.crossplane.io, kind: Sign}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_sms_sign
    client: cli
    fields: [commissionImage, documentType, international, proofImage, remark, signName, signPurpose, signType]
  rules:
  - {path: documentType, required: true, from: schema}
  - {path: documentType, wholeNumber: true, from: validator}
  - {path: international, required: true, from: schema}
  - {path: international, wholeNumber: true, from: validator}
  - {path: proofImage, required: true, mayBeEmpty: true, from: schema}
  - {path: signName, required: true, mayBeEmpty: true, from: schema}
  - {path: signPurpose, required: true, from: schema}
  - {path: signPurpose, wholeNumber: true, from: validator}
  - {path: signType, required: true, from: schema}
  - {path: signType, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: template.sms.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: sms.tencentcloud.crossplane.io, kind: Template}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_sms_template
    client: cli
    fields: [international, remark, smsType, templateContent, templateName]
  rules:
  - {path: international, required: true, from: schema}
  - {path: international, wholeNumber: true, from: validator}
  - {path: remark, required: true, mayBeEmpty: true, from: schema}
  - {path: smsType, required: true, from: schema}
  - {path: smsType, wholeNumber: true, from: validator}
  - {path: templateContent, required: true, mayBeEmpty: true, from: schema}
  - {path: templateName, required: true, mayBeEmpty: true, from: schema}
