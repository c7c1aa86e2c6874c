# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: domain.codeartifact.aws.upbound.io}
spec:
  targets:
  - {group: codeartifact.aws.m.upbound.io, kind: Domain}
  - {group: codeartifact.aws.upbound.io, kind: Domain}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_codeartifact_domain
    client: sdk
    fields: [domain, encryptionKey, region, tags]
  rules:
  - {path: domain, immutable: true, compare: exact, from: code}
  - {path: domain, required: true, mayBeEmpty: true, from: schema}
  - {path: encryptionKey, immutable: true, compare: exact, computed: true, from: code}
  - {path: encryptionKey, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: domainpermissionspolicy.codeartifact.aws.upbound.io}
spec:
  targets:
  - {group: codeartifact.aws.m.upbound.io, kind: DomainPermissionsPolicy}
  - {group: codeartifact.aws.upbound.io, kind: DomainPermissionsPolicy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_codeartifact_domain_permissions_policy
    client: sdk
    fields: [domain, domainOwner, policyDocument, policyRevision, region]
  rules:
  - {path: domain, immutable: true, compare: exact, from: code}
  - {path: domain, required: true, mayBeEmpty: true, from: schema}
  - {path: domainOwner, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyDocument, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: repository.codeartifact.aws.upbound.io}
spec:
  targets:
  - {group: codeartifact.aws.m.upbound.io, kind: Repository}
  - {group: codeartifact.aws.upbound.io, kind: Repository}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_codeartifact_repository
    client: sdk
    fields: [description, domain, domainOwner, externalConnectionName, externalConnections, region, repository, repositoryName, tags, upstream]
  rules:
  - {path: domain, immutable: true, compare: exact, from: code}
  - {path: domain, required: true, mayBeEmpty: true, from: schema}
  - {path: domainOwner, immutable: true, compare: exact, computed: true, from: code}
  - {path: domainOwner, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: externalConnections, items: {max: 1}, from: schema}
  - {path: externalConnections.externalConnectionName, required: true, mayBeEmpty: true, from: schema}
  - {path: repository, immutable: true, compare: exact, from: code}
  - {path: repository, required: true, mayBeEmpty: true, from: schema}
  - {path: upstream.repositoryName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: repositorypermissionspolicy.codeartifact.aws.upbound.io}
spec:
  targets:
  - {group: codeartifact.aws.m.upbound.io, kind: RepositoryPermissionsPolicy}
  - {group: codeartifact.aws.upbound.io, kind: RepositoryPermissionsPolicy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_codeartifact_repository_permissions_policy
    client: sdk
    fields: [domain, domainOwner, policyDocument, policyRevision, region, repository]
  rules:
  - {path: domain, immutable: true, compare: exact, from: code}
  - {path: domain, required: true, mayBeEmpty: true, from: schema}
  - {path: domainOwner, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyDocument, format: json, from: validator}
  - {path: policyDocument, required: true, mayBeEmpty: true, from: schema}
  - {path: repository, immutable: true, compare: exact, from: code}
  - {path: repository, required: true, mayBeEmpty: true, from: schema}
