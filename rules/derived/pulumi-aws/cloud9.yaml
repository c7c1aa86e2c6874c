# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloud9-environmentec2}
spec:
  targets:
  - {pulumi: 'aws:cloud9:EnvironmentEC2'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloud9_environment_ec2
    client: cli
    fields: [automaticStopTimeMinutes, connectionType, description, imageId, instanceType, name, ownerArn, region, subnetId, tags]
  rules:
  - {path: automaticStopTimeMinutes, immutable: true, compare: exact, computed: false, from: code}
  - {path: automaticStopTimeMinutes, range: {max: 20160}, from: validator}
  - {path: connectionType, allowed: [CONNECT_SSH, CONNECT_SSM], mayBeEmpty: false, from: validator}
  - {path: connectionType, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 200}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: imageId, allowed: [amazonlinux-1-x86_64, amazonlinux-2-x86_64, amazonlinux-2023-x86_64, 'resolve:ssm:/aws/service/cloud9/amis/amazonlinux-1-x86_64', 'resolve:ssm:/aws/service/cloud9/amis/amazonlinux-2-x86_64', 'resolve:ssm:/aws/service/cloud9/amis/amazonlinux-2023-x86_64', 'resolve:ssm:/aws/service/cloud9/amis/ubuntu-18.04-x86_64', 'resolve:ssm:/aws/service/cloud9/amis/ubuntu-22.04-x86_64', ubuntu-18.04-x86_64, ubuntu-22.04-x86_64], from: validator}
  - {path: imageId, immutable: true, compare: exact, from: code}
  - {path: instanceType, immutable: true, compare: exact, from: code}
  - {path: instanceType, length: {min: 5, max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, length: {max: 60}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: ownerArn, immutable: true, compare: exact, computed: true, from: code}
  - {path: ownerArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: subnetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetId, length: {min: 15, max: 24}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloud9-environmentmembership}
spec:
  targets:
  - {pulumi: 'aws:cloud9:EnvironmentMembership'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloud9_environment_membership
    client: cli
    fields: [environmentId, permissions, region, userArn]
  rules:
  - {path: environmentId, immutable: true, compare: exact, from: code}
  - {path: permissions, allowed: [owner, read-only, read-write], from: validator}
  - {path: userArn, immutable: true, compare: exact, from: code}
  - {path: userArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
