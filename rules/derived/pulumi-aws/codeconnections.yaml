# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-codeconnections-connection}
spec:
  targets:
  - {pulumi: 'aws:codeconnections:Connection'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codeconnections_connection
    client: cli
    fields: [create, delete, hostArn, name, providerType, region, tags, timeouts, update]
  rules:
  - {path: hostArn, immutable: true, computed: false, from: code}
  - {path: hostArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 32}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: providerType, immutable: true, computed: true, from: code}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-codeconnections-host}
spec:
  targets:
  - {pulumi: 'aws:codeconnections:Host'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codeconnections_host
    client: cli
    fields: [create, delete, name, providerEndpoint, providerType, region, securityGroupIds, subnetIds, tags, timeouts, tlsCertificate, update, vpcConfiguration, vpcId]
  rules:
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: providerEndpoint, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: providerType, allowed: [AzureDevOps, Bitbucket, GitHub, GitHubEnterpriseServer, GitLab, GitLabSelfManaged], from: validator}
  - {path: providerType, immutable: true, from: code}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: vpcConfiguration.securityGroupIds, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfiguration.securityGroupIds, length: {min: 11, max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfiguration.subnetIds, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfiguration.subnetIds, length: {min: 15, max: 24}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfiguration.tlsCertificate, length: {max: 16384}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfiguration.vpcId, length: {min: 12, max: 21}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
