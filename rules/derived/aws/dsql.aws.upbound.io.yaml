# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cluster.dsql.aws.upbound.io}
spec:
  targets:
  - {group: dsql.aws.m.upbound.io, kind: Cluster}
  - {group: dsql.aws.upbound.io, kind: Cluster}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dsql_cluster
    client: framework
    fields: [clusters, deletionProtectionEnabled, forceDestroy, kmsEncryptionKey, multiRegionProperties, region, tags, witnessRegion]
  rules:
  - {path: kmsEncryptionKey, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: multiRegionProperties, items: {max: 1}, from: validator}
  - {path: multiRegionProperties.witnessRegion, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: clusterpeering.dsql.aws.upbound.io}
spec:
  targets:
  - {group: dsql.aws.m.upbound.io, kind: ClusterPeering}
  - {group: dsql.aws.upbound.io, kind: ClusterPeering}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dsql_cluster_peering
    client: framework
    fields: [clusters, identifier, region, witnessRegion]
  rules:
  - {path: clusters, required: true, from: schema}
  - {path: identifier, required: true, mayBeEmpty: true, from: schema}
  - {path: witnessRegion, length: {max: 50}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: witnessRegion, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', from: trial}
  - {path: witnessRegion, required: true, from: schema}
