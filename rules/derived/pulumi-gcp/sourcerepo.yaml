# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-sourcerepo-repository}
spec:
  targets:
  - {pulumi: 'gcp:sourcerepo:Repository'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_sourcerepo_repository
    client: cli
    fields: [createIgnoreAlreadyExists, deletionPolicy, messageFormat, name, project, pubsubConfigs, serviceAccountEmail, topic]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: pubsubConfigs.messageFormat, allowed: [JSON, PROTOBUF], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-sourcerepo-repositoryiambinding}
spec:
  targets:
  - {pulumi: 'gcp:sourcerepo:RepositoryIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_sourcerepo_repository_iam_binding
    client: cli
    fields: [condition, description, expression, members, project, repository, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: repository, immutable: true, severity: warning, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-sourcerepo-repositoryiammember}
spec:
  targets:
  - {pulumi: 'gcp:sourcerepo:RepositoryIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_sourcerepo_repository_iam_member
    client: cli
    fields: [condition, description, expression, member, project, repository, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: repository, immutable: true, severity: warning, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-sourcerepo-repositoryiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:sourcerepo:RepositoryIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_sourcerepo_repository_iam_policy
    client: cli
    fields: [policyData, project, repository]
  rules:
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: repository, immutable: true, severity: warning, from: code}
