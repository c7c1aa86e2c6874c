# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: repository.sourcerepo.gcp.upbound.io}
spec:
  targets:
  - {group: sourcerepo.gcp.m.upbound.io, kind: Repository}
  - {group: sourcerepo.gcp.upbound.io, kind: Repository}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_sourcerepo_repository
    identifier: name
    client: sdk
    fields: [createIgnoreAlreadyExists, messageFormat, project, pubsubConfigs, serviceAccountEmail, topic]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: pubsubConfigs.messageFormat, allowed: [JSON, PROTOBUF], from: validator}
  - {path: pubsubConfigs.messageFormat, required: true, from: schema}
  - {path: pubsubConfigs.topic, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: repositoryiammember.sourcerepo.gcp.upbound.io}
spec:
  targets:
  - {group: sourcerepo.gcp.m.upbound.io, kind: RepositoryIAMMember}
  - {group: sourcerepo.gcp.upbound.io, kind: RepositoryIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_sourcerepo_repository_iam_member
    client: sdk
    fields: [condition, description, expression, member, project, repository, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: repository, immutable: true, severity: warning, from: code}
  - {path: repository, required: true, mayBeEmpty: true, from: schema}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
