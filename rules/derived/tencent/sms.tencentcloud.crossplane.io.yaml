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
    client: cli
    fields: [commissionImage, documentType, international, proofImage, remark, signName, signPurpose, signType]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: template.sms.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: sms.tencentcloud.crossplane.io, kind: Template}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [international, remark, smsType, templateContent, templateName]
  rules: []
