# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-account-alternativecontact}
spec:
  targets:
  - {pulumi: 'aws:account:AlternativeContact'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_account_alternate_contact
    client: cli
    fields: [accountId, alternateContactType, emailAddress, name, phoneNumber, title]
  rules:
  - {path: accountId, immutable: true, compare: exact, computed: false, from: code}
  - {path: accountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: alternateContactType, allowed: [BILLING, OPERATIONS, SECURITY], from: validator}
  - {path: alternateContactType, immutable: true, compare: exact, from: code}
  - {path: emailAddress, length: {max: 254}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: emailAddress, pattern: '^.+@.+$', from: validator}
  - {path: name, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: phoneNumber, length: {max: 25}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: title, length: {max: 50}, witness: botocore 1.45.8, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-account-primarycontact}
spec:
  targets:
  - {pulumi: 'aws:account:PrimaryContact'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_account_primary_contact
    client: cli
    fields: [accountId, addressLine1, addressLine2, addressLine3, city, companyName, countryCode, districtOrCounty, fullName, phoneNumber, postalCode, stateOrRegion, websiteUrl]
  rules:
  - {path: accountId, immutable: true, compare: exact, computed: false, from: code}
  - {path: accountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: addressLine1, length: {max: 60}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: addressLine2, length: {max: 60}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: addressLine3, length: {max: 60}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: city, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: companyName, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: countryCode, length: {min: 2, max: 2}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: districtOrCounty, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fullName, length: {max: 64}, from: validator}
  - {path: phoneNumber, length: {max: 20}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: phoneNumber, pattern: '^\+\d+$', from: trial}
  - {path: postalCode, length: {max: 20}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stateOrRegion, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: websiteUrl, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-account-region}
spec:
  targets:
  - {pulumi: 'aws:account:Region'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_account_region
    client: cli
    fields: [accountId, enabled, regionName]
  rules:
  - {path: accountId, immutable: true, compare: exact, computed: false, from: code}
  - {path: accountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: regionName, immutable: true, compare: exact, from: code}
