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
  refusedBy: AWS
  derived:
    resource: aws_codeartifact_domain
    client: sdk
    fields: [domain, encryptionKey, region, tags]
  rules:
  - {path: domain, immutable: true, compare: exact, from: code}
  - {path: domain, length: {min: 2, max: 50}, witness: botocore 1.45.8, from: model}
  - {path: domain, required: true, mayBeEmpty: true, from: schema}
  - {path: encryptionKey, immutable: true, compare: exact, computed: true, from: code}
  - {path: encryptionKey, length: {max: 1011}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: encryptionKey, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: domainpermissionspolicy.codeartifact.aws.upbound.io}
spec:
  targets:
  - {group: codeartifact.aws.m.upbound.io, kind: DomainPermissionsPolicy}
  - {group: codeartifact.aws.upbound.io, kind: DomainPermissionsPolicy}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codeartifact_domain_permissions_policy
    client: sdk
    fields: [domain, domainOwner, policyDocument, policyRevision, region]
  rules:
  - {path: domain, immutable: true, compare: exact, from: code}
  - {path: domain, length: {min: 2, max: 50}, witness: botocore 1.45.8, from: model}
  - {path: domain, required: true, mayBeEmpty: true, from: schema}
  - {path: domainOwner, immutable: true, compare: exact, computed: true, from: code}
  - {path: domainOwner, length: {min: 12, max: 12}, witness: botocore 1.45.8, from: model}
  - {path: policyDocument, format: json, from: validator}
  - {path: policyRevision, length: {max: 100}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: repository.codeartifact.aws.upbound.io}
spec:
  targets:
  - {group: codeartifact.aws.m.upbound.io, kind: Repository}
  - {group: codeartifact.aws.upbound.io, kind: Repository}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codeartifact_repository
    client: sdk
    fields: [description, domain, domainOwner, externalConnectionName, externalConnections, region, repository, repositoryName, tags, upstream]
  rules:
  - {path: description, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: domain, immutable: true, compare: exact, from: code}
  - {path: domain, length: {min: 2, max: 50}, witness: botocore 1.45.8, from: model}
  - {path: domain, required: true, mayBeEmpty: true, from: schema}
  - {path: domainOwner, immutable: true, compare: exact, computed: true, from: code}
  - {path: domainOwner, length: {min: 12, max: 12}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: domainOwner, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: externalConnections, items: {max: 1}, from: schema}
  - {path: externalConnections.externalConnectionName, required: true, mayBeEmpty: true, from: schema}
  - {path: repository, immutable: true, compare: exact, from: code}
  - {path: repository, length: {min: 2, max: 100}, witness: botocore 1.45.8, from: model}
  - {path: repository, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: upstream.repositoryName, length: {min: 2, max: 100}, witness: botocore 1.45.8, from: model}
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
  refusedBy: AWS
  derived:
    resource: aws_codeartifact_repository_permissions_policy
    client: sdk
    fields: [domain, domainOwner, policyDocument, policyRevision, region, repository]
  rules:
  - {path: domain, immutable: true, compare: exact, from: code}
  - {path: domain, length: {min: 2, max: 50}, witness: botocore 1.45.8, from: model}
  - {path: domain, required: true, mayBeEmpty: true, from: schema}
  - {path: domainOwner, immutable: true, compare: exact, computed: true, from: code}
  - {path: domainOwner, length: {min: 12, max: 12}, witness: botocore 1.45.8, from: model}
  - {path: policyDocument, format: json, from: validator}
  - {path: policyDocument, required: true, mayBeEmpty: true, from: schema}
  - {path: policyRevision, length: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: repository, immutable: true, compare: exact, from: code}
  - {path: repository, length: {min: 2, max: 100}, witness: botocore 1.45.8, from: model}
  - {path: repository, required: true, mayBeEmpty: true, from: schema}
