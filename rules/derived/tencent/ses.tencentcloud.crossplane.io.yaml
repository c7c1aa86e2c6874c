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
    resource: tencentcloud_ses_domain
    client: cli
    fields: [emailIdentity]
  rules:
  - {path: emailIdentity, immutable: true, compare: exact, from: code}
  - {path: emailIdentity, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: emailaddress.ses.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: ses.tencentcloud.crossplane.io, kind: EmailAddress}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_ses_email_address
    client: cli
    fields: [emailAddress, emailSenderName, smtpPassword]
  rules:
  - {path: emailAddress, immutable: true, compare: exact, from: code}
  - {path: emailAddress, required: true, mayBeEmpty: true, from: schema}
  - {path: emailSenderName, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: template.ses.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: ses.tencentcloud.crossplane.io, kind: Template}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_ses_template
    client: cli
    fields: [html, templateContent, templateName, text]
  rules:
  - {path: templateContent, items: {max: 1}, from: schema}
  - {path: templateContent, required: true, from: schema}
  - {path: templateName, required: true, mayBeEmpty: true, from: schema}
