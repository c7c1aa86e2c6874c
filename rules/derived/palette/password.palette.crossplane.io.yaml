# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: policy.password.palette.crossplane.io}
spec:
  targets:
  - {group: password.palette.crossplane.io, kind: Policy}
  - {group: password.palette.m.crossplane.io, kind: Policy}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_password_policy
    client: cli
    fields: [firstReminderDays, minDigits, minLowercaseLetters, minPasswordLength, minSpecialCharacters, minUppercaseLetters, passwordExpiryDays, passwordRegex]
  rules:
  - {path: firstReminderDays, wholeNumber: true, from: validator}
  - {path: minDigits, wholeNumber: true, from: validator}
  - {path: minLowercaseLetters, wholeNumber: true, from: validator}
  - {path: minPasswordLength, wholeNumber: true, from: validator}
  - {path: minSpecialCharacters, wholeNumber: true, from: validator}
  - {path: minUppercaseLetters, wholeNumber: true, from: validator}
  - {path: passwordExpiryDays, forbids: [minDigits], from: description}
  - {path: passwordExpiryDays, forbids: [minLowercaseLetters], from: description}
  - {path: passwordExpiryDays, forbids: [minPasswordLength], from: description}
  - {path: passwordExpiryDays, forbids: [minUppercaseLetters], from: description}
  - {path: passwordExpiryDays, range: {min: 1, max: 1000}, from: validator}
  - {path: passwordExpiryDays, wholeNumber: true, from: validator}
