# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-dax-cluster}
spec:
  targets:
  - {pulumi: 'aws:dax:Cluster'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dax_cluster
    client: cli
    fields: [availabilityZones, clusterEndpointEncryptionType, clusterName, description, enabled, iamRoleArn, maintenanceWindow, nodeType, notificationTopicArn, parameterGroupName, region, replicationFactor, securityGroupIds, serverSideEncryption, subnetGroupName, tags]
  rules:
  - {path: availabilityZones, immutable: true, listType: set, computed: false, from: code}
  - {path: clusterEndpointEncryptionType, allowed: [NONE, TLS], mayBeEmpty: false, from: validator}
  - {path: clusterEndpointEncryptionType, immutable: true, severity: warning, from: code}
  - {path: clusterName, immutable: true, severity: warning, from: code}
  - {path: clusterName, length: {max: 20}, witness: cfn-lint 1.64.0, from: validator}
  - {path: clusterName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: description, length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: iamRoleArn, immutable: true, compare: exact, from: code}
  - {path: iamRoleArn, length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: iamRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: maintenanceWindow, pattern: '(?i)^([a-z]{3}:\d\d?:\d\d-?)+$', help: 'write it like `mon:03:00-mon:04:00`', from: trial}
  - {path: nodeType, immutable: true, compare: exact, from: code}
  - {path: nodeType, length: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: notificationTopicArn, length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: parameterGroupName, length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: serverSideEncryption.enabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetGroupName, immutable: true, compare: exact, computed: true, from: code}
  - {path: subnetGroupName, length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-dax-parametergroup}
spec:
  targets:
  - {pulumi: 'aws:dax:ParameterGroup'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dax_parameter_group
    client: cli
    fields: [description, name, parameters, region, value]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-dax-subnetgroup}
spec:
  targets:
  - {pulumi: 'aws:dax:SubnetGroup'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dax_subnet_group
    client: cli
    fields: [description, name, region, subnetIds]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
