# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: domain.ses.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: ses.tencentcloud.crossplane.io, kind: Domain}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [emailIdentity]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: emailaddress.ses.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: ses.tencentcloud.crossplane.io, kind: EmailAddress}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [emailAddress, emailSenderName, smtpPassword]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: template.ses.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: ses.tencentcloud.crossplane.io, kind: Template}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [html, templateContent, templateName, text]
  rules: []
