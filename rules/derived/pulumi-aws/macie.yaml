# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-macie-customdataidentifier}
spec:
  targets:
  - {pulumi: 'aws:macie:CustomDataIdentifier'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_macie2_custom_data_identifier
    client: cli
    fields: [description, ignoreWords, keywords, maximumMatchDistance, name, namePrefix, regex, region, tags]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 512}, from: validator}
  - {path: ignoreWords, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: ignoreWords, items: {max: 10}, from: validator}
  - {path: ignoreWords, length: {min: 4, max: 90}, from: validator}
  - {path: keywords, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: keywords, items: {max: 50}, from: validator}
  - {path: keywords, length: {min: 3, max: 90}, from: validator}
  - {path: maximumMatchDistance, immutable: true, compare: exact, computed: true, from: code}
  - {path: maximumMatchDistance, range: {min: 1, max: 300}, from: validator}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 128}, from: validator}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 102}, from: validator}
  - {path: regex, immutable: true, compare: exact, computed: false, from: code}
  - {path: regex, length: {max: 512}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-macie-findingsfilter}
spec:
  targets:
  - {pulumi: 'aws:macie:FindingsFilter'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_macie2_findings_filter
    client: cli
    fields: [action, criterions, description, eqExactMatches, eqs, field, findingCriteria, gt, gte, lt, lte, name, namePrefix, neqs, position, region, tags]
  rules:
  - {path: action, allowed: [ARCHIVE, NOOP], from: validator}
  - {path: description, length: {max: 512}, from: validator}
  - {path: findingCriteria.criterions.gt, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: findingCriteria.criterions.gte, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: findingCriteria.criterions.lt, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: findingCriteria.criterions.lte, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, length: {min: 3, max: 64}, mayBeEmpty: false, from: validator}
  - {path: namePrefix, length: {min: 3, max: 38}, mayBeEmpty: false, from: validator}
