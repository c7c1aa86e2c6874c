# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-codestarconnections-connection}
spec:
  targets:
  - {pulumi: 'aws:codestarconnections:Connection'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codestarconnections_connection
    client: cli
    fields: [hostArn, name, providerType, region, tags]
  rules:
  - {path: hostArn, forbids: [providerType], from: validator}
  - {path: hostArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: hostArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: hostArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: providerType, allowed: [Bitbucket, GitHub, GitHubEnterpriseServer, GitLab, GitLabSelfManaged], mayBeEmpty: false, from: validator}
  - {path: providerType, immutable: true, compare: exact, computed: true, from: code}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-codestarconnections-host}
spec:
  targets:
  - {pulumi: 'aws:codestarconnections:Host'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codestarconnections_host
    client: cli
    fields: [name, providerEndpoint, providerType, region, securityGroupIds, subnetIds, tlsCertificate, vpcConfiguration, vpcId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: providerEndpoint, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: providerType, allowed: [Bitbucket, GitHub, GitHubEnterpriseServer, GitLab, GitLabSelfManaged], from: validator}
  - {path: providerType, immutable: true, compare: exact, from: code}
  - {path: vpcConfiguration.securityGroupIds, length: {min: 11, max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfiguration.securityGroupIds, required: true, from: schema}
  - {path: vpcConfiguration.subnetIds, length: {min: 15, max: 24}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfiguration.subnetIds, required: true, from: schema}
  - {path: vpcConfiguration.tlsCertificate, length: {max: 16384}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfiguration.vpcId, length: {min: 12, max: 21}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
