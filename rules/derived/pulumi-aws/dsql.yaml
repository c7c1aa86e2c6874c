# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-dsql-cluster}
spec:
  targets:
  - {pulumi: 'aws:dsql:Cluster'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dsql_cluster
    client: cli
    fields: [clusters, create, delete, deletionProtectionEnabled, forceDestroy, kmsEncryptionKey, multiRegionProperties, region, tags, timeouts, update, witnessRegion]
  rules:
  - {path: kmsEncryptionKey, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: multiRegionProperties.witnessRegion, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-dsql-clusterpeering}
spec:
  targets:
  - {pulumi: 'aws:dsql:ClusterPeering'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dsql_cluster_peering
    client: cli
    fields: [clusters, create, identifier, region, timeouts, witnessRegion]
  rules:
  - {path: clusters, required: true, from: schema}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: witnessRegion, length: {max: 50}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: witnessRegion, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', from: trial}
