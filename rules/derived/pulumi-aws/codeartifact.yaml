# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-codeartifact-domain}
spec:
  targets:
  - {pulumi: 'aws:codeartifact:Domain'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codeartifact_domain
    client: cli
    fields: [domain, encryptionKey, region, tags]
  rules:
  - {path: domain, immutable: true, compare: exact, from: code}
  - {path: domain, length: {min: 2, max: 50}, witness: botocore 1.45.8, from: model}
  - {path: encryptionKey, immutable: true, compare: exact, computed: true, from: code}
  - {path: encryptionKey, length: {max: 1011}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: encryptionKey, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-codeartifact-domainpermissions}
spec:
  targets:
  - {pulumi: 'aws:codeartifact:DomainPermissions'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codeartifact_domain_permissions_policy
    client: cli
    fields: [domain, domainOwner, policyDocument, policyRevision, region]
  rules:
  - {path: domain, immutable: true, compare: exact, from: code}
  - {path: domain, length: {min: 2, max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: domainOwner, immutable: true, compare: exact, computed: true, from: code}
  - {path: domainOwner, length: {min: 12, max: 12}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: policyDocument, format: json, from: validator}
  - {path: policyRevision, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-codeartifact-repository}
spec:
  targets:
  - {pulumi: 'aws:codeartifact:Repository'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codeartifact_repository
    client: cli
    fields: [description, domain, domainOwner, externalConnectionName, externalConnections, region, repository, repositoryName, tags, upstreams]
  rules:
  - {path: description, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: domain, immutable: true, compare: exact, from: code}
  - {path: domain, length: {min: 2, max: 50}, witness: botocore 1.45.8, from: model}
  - {path: domainOwner, immutable: true, compare: exact, computed: true, from: code}
  - {path: domainOwner, length: {min: 12, max: 12}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: domainOwner, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: repository, immutable: true, compare: exact, from: code}
  - {path: repository, length: {min: 2, max: 100}, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: upstreams.repositoryName, length: {min: 2, max: 100}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-codeartifact-repositorypermissionspolicy}
spec:
  targets:
  - {pulumi: 'aws:codeartifact:RepositoryPermissionsPolicy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codeartifact_repository_permissions_policy
    client: cli
    fields: [domain, domainOwner, policyDocument, policyRevision, region, repository]
  rules:
  - {path: domain, immutable: true, compare: exact, from: code}
  - {path: domain, length: {min: 2, max: 50}, witness: botocore 1.45.8, from: model}
  - {path: domainOwner, immutable: true, compare: exact, computed: true, from: code}
  - {path: domainOwner, length: {min: 12, max: 12}, witness: botocore 1.45.8, from: model}
  - {path: policyDocument, format: json, from: validator}
  - {path: policyRevision, length: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: repository, immutable: true, compare: exact, from: code}
  - {path: repository, length: {min: 2, max: 100}, witness: botocore 1.45.8, from: model}
