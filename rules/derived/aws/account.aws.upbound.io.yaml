# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: alternatecontact.account.aws.upbound.io}
spec:
  targets:
  - {group: account.aws.m.upbound.io, kind: AlternateContact}
  - {group: account.aws.upbound.io, kind: AlternateContact}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_account_alternate_contact
    client: sdk
    fields: [accountId, alternateContactType, emailAddress, name, phoneNumber, title]
  rules:
  - {path: accountId, immutable: true, compare: exact, computed: false, from: code}
  - {path: accountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: alternateContactType, allowed: [BILLING, OPERATIONS, SECURITY], from: validator}
  - {path: alternateContactType, immutable: true, compare: exact, from: code}
  - {path: alternateContactType, required: true, from: schema}
  - {path: emailAddress, length: {max: 254}, witness: botocore 1.45.8, from: model}
  - {path: emailAddress, pattern: '^.+@.+$', from: validator}
  - {path: emailAddress, required: true, from: schema}
  - {path: name, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: name, required: true, from: schema}
  - {path: phoneNumber, length: {max: 25}, witness: botocore 1.45.8, from: model}
  - {path: phoneNumber, required: true, from: schema}
  - {path: title, length: {max: 50}, witness: botocore 1.45.8, from: validator}
  - {path: title, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: primarycontact.account.aws.upbound.io}
spec:
  targets:
  - {group: account.aws.m.upbound.io, kind: PrimaryContact}
  - {group: account.aws.upbound.io, kind: PrimaryContact}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_account_primary_contact
    client: sdk
    fields: [accountId, addressLine1, addressLine2, addressLine3, city, companyName, countryCode, districtOrCounty, fullName, phoneNumber, postalCode, stateOrRegion, websiteUrl]
  rules:
  - {path: accountId, immutable: true, compare: exact, computed: false, from: code}
  - {path: accountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: addressLine1, length: {max: 60}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: addressLine1, required: true, mayBeEmpty: true, from: schema}
  - {path: addressLine2, length: {max: 60}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: addressLine3, length: {max: 60}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: city, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: city, required: true, mayBeEmpty: true, from: schema}
  - {path: companyName, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: countryCode, length: {min: 2, max: 2}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: countryCode, required: true, mayBeEmpty: true, from: schema}
  - {path: districtOrCounty, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fullName, length: {max: 64}, from: validator}
  - {path: fullName, required: true, from: schema}
  - {path: phoneNumber, length: {max: 20}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: phoneNumber, pattern: '^\+\d+$', from: trial}
  - {path: phoneNumber, required: true, from: schema}
  - {path: postalCode, length: {max: 20}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: postalCode, required: true, mayBeEmpty: true, from: schema}
  - {path: stateOrRegion, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: websiteUrl, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: region.account.aws.upbound.io}
spec:
  targets:
  - {group: account.aws.m.upbound.io, kind: Region}
  - {group: account.aws.upbound.io, kind: Region}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_account_region
    client: sdk
    fields: [accountId, enabled, regionName]
  rules:
  - {path: accountId, immutable: true, compare: exact, computed: false, from: code}
  - {path: accountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: enabled, required: true, from: schema}
  - {path: regionName, immutable: true, compare: exact, from: code}
  - {path: regionName, required: true, mayBeEmpty: true, from: schema}
