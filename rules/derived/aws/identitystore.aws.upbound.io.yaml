# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: group.identitystore.aws.upbound.io}
spec:
  targets:
  - {group: identitystore.aws.m.upbound.io, kind: Group}
  - {group: identitystore.aws.upbound.io, kind: Group}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_identitystore_group
    client: sdk
    fields: [description, displayName, identityStoreId, region]
  rules:
  - {path: description, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: displayName, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: displayName, required: true, from: schema}
  - {path: identityStoreId, immutable: true, compare: exact, from: code}
  - {path: identityStoreId, length: {max: 93}, witness: botocore 1.45.8, from: model}
  - {path: identityStoreId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: groupmembership.identitystore.aws.upbound.io}
spec:
  targets:
  - {group: identitystore.aws.m.upbound.io, kind: GroupMembership}
  - {group: identitystore.aws.upbound.io, kind: GroupMembership}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_identitystore_group_membership
    client: sdk
    fields: [groupId, identityStoreId, memberId, region]
  rules:
  - {path: groupId, immutable: true, compare: exact, from: code}
  - {path: groupId, length: {max: 47}, doubt: wider-model, from: validator}
  - {path: groupId, required: true, from: schema}
  - {path: identityStoreId, immutable: true, compare: exact, from: code}
  - {path: identityStoreId, length: {max: 36}, doubt: wider-model, from: validator}
  - {path: identityStoreId, required: true, from: schema}
  - {path: memberId, immutable: true, compare: exact, from: code}
  - {path: memberId, length: {max: 47}, from: validator}
  - {path: memberId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: user.identitystore.aws.upbound.io}
spec:
  targets:
  - {group: identitystore.aws.m.upbound.io, kind: User}
  - {group: identitystore.aws.upbound.io, kind: User}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_identitystore_user
    client: sdk
    fields: [addresses, country, displayName, emails, familyName, formatted, givenName, honorificPrefix, honorificSuffix, identityStoreId, locale, locality, middleName, name, nickname, phoneNumbers, postalCode, preferredLanguage, primary, profileUrl, region, streetAddress, timezone, title, type, userName, userType, value]
  rules:
  - {path: addresses, items: {max: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: addresses.country, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: addresses.formatted, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: addresses.locality, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: addresses.postalCode, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: addresses.region, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: addresses.streetAddress, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: addresses.type, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: displayName, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: displayName, required: true, from: schema}
  - {path: emails, items: {max: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: emails.type, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: emails.value, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: identityStoreId, immutable: true, compare: exact, from: code}
  - {path: identityStoreId, length: {max: 93}, witness: botocore 1.45.8, from: model}
  - {path: identityStoreId, required: true, mayBeEmpty: true, from: schema}
  - {path: locale, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, items: {max: 1}, from: schema}
  - {path: name, required: true, from: schema}
  - {path: name.familyName, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name.familyName, required: true, from: schema}
  - {path: name.formatted, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name.givenName, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name.givenName, required: true, from: schema}
  - {path: name.honorificPrefix, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name.honorificSuffix, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name.middleName, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: nickname, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: phoneNumbers, items: {max: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: phoneNumbers.type, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: phoneNumbers.value, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: preferredLanguage, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: profileUrl, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: region, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timezone, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: title, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: userName, immutable: true, compare: exact, from: code}
  - {path: userName, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: userName, required: true, from: schema}
  - {path: userType, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
