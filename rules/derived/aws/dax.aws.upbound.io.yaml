# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cluster.dax.aws.upbound.io}
spec:
  targets:
  - {group: dax.aws.m.upbound.io, kind: Cluster}
  - {group: dax.aws.upbound.io, kind: Cluster}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dax_cluster
    identifier: cluster_name
    client: sdk
    fields: [availabilityZones, clusterEndpointEncryptionType, description, enabled, iamRoleArn, maintenanceWindow, nodeType, notificationTopicArn, parameterGroupName, region, replicationFactor, securityGroupIds, serverSideEncryption, subnetGroupName, tags]
  rules:
  - {path: $.externalName, immutable: true, severity: warning, from: code}
  - {path: $.externalName, length: {max: 20}, witness: cfn-lint 1.64.0, from: validator}
  - {path: $.externalName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: availabilityZones, immutable: true, listType: set, computed: false, from: code}
  - {path: clusterEndpointEncryptionType, allowed: [NONE, TLS], mayBeEmpty: false, from: validator}
  - {path: clusterEndpointEncryptionType, immutable: true, severity: warning, from: code}
  - {path: description, length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: iamRoleArn, immutable: true, compare: exact, from: code}
  - {path: iamRoleArn, length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: iamRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: iamRoleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: maintenanceWindow, pattern: '(?i)^([a-z]{3}:\d\d?:\d\d-?)+$', help: 'write it like `mon:03:00-mon:04:00`', from: trial}
  - {path: nodeType, immutable: true, compare: exact, from: code}
  - {path: nodeType, length: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: nodeType, required: true, mayBeEmpty: true, from: schema}
  - {path: notificationTopicArn, length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: parameterGroupName, length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: replicationFactor, required: true, from: schema}
  - {path: replicationFactor, wholeNumber: true, from: validator}
  - {path: serverSideEncryption, items: {max: 1}, from: schema}
  - {path: serverSideEncryption.enabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetGroupName, immutable: true, compare: exact, computed: true, from: code}
  - {path: subnetGroupName, length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: parametergroup.dax.aws.upbound.io}
spec:
  targets:
  - {group: dax.aws.m.upbound.io, kind: ParameterGroup}
  - {group: dax.aws.upbound.io, kind: ParameterGroup}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dax_parameter_group
    identifier: name
    client: sdk
    fields: [description, name, parameters, region, value]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: parameters.name, required: true, mayBeEmpty: true, from: schema}
  - {path: parameters.value, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: subnetgroup.dax.aws.upbound.io}
spec:
  targets:
  - {group: dax.aws.m.upbound.io, kind: SubnetGroup}
  - {group: dax.aws.upbound.io, kind: SubnetGroup}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dax_subnet_group
    identifier: name
    client: sdk
    fields: [description, region, subnetIds]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: subnetIds, required: true, mayBeEmpty: true, from: schema}
