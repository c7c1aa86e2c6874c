# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: connection.codestarconnections.aws.upbound.io}
spec:
  targets:
  - {group: codestarconnections.aws.m.upbound.io, kind: Connection}
  - {group: codestarconnections.aws.upbound.io, kind: Connection}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_codestarconnections_connection
    client: sdk
    computed: [providerType]
    fields: [hostArn, name, providerType, region, tags]
  rules:
  - {path: hostArn, forbids: [providerType], from: validator}
  - {path: hostArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: hostArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: providerType, allowed: [Bitbucket, GitHub, GitHubEnterpriseServer, GitLab, GitLabSelfManaged], mayBeEmpty: false, from: validator}
  - {path: providerType, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: host.codestarconnections.aws.upbound.io}
spec:
  targets:
  - {group: codestarconnections.aws.m.upbound.io, kind: Host}
  - {group: codestarconnections.aws.upbound.io, kind: Host}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_codestarconnections_host
    client: sdk
    fields: [name, providerEndpoint, providerType, region, securityGroupIds, subnetIds, tlsCertificate, vpcConfiguration, vpcId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: providerEndpoint, required: true, mayBeEmpty: true, from: schema}
  - {path: providerType, allowed: [Bitbucket, GitHub, GitHubEnterpriseServer, GitLab, GitLabSelfManaged], from: validator}
  - {path: providerType, immutable: true, compare: exact, from: code}
  - {path: providerType, required: true, from: schema}
  - {path: vpcConfiguration, items: {max: 1}, from: schema}
  - {path: vpcConfiguration.securityGroupIds, required: true, from: schema}
  - {path: vpcConfiguration.subnetIds, required: true, from: schema}
  - {path: vpcConfiguration.vpcId, required: true, mayBeEmpty: true, from: schema}
