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
  derived:
    resource: aws_dsql_cluster
    client: framework
    fields: [clusters, deletionProtectionEnabled, forceDestroy, kmsEncryptionKey, multiRegionProperties, region, tags, witnessRegion]
  rules:
  - {path: kmsEncryptionKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: multiRegionProperties, items: {max: 1}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: clusterpeering.dsql.aws.upbound.io}
spec:
  targets:
  - {group: dsql.aws.m.upbound.io, kind: ClusterPeering}
  - {group: dsql.aws.upbound.io, kind: ClusterPeering}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dsql_cluster_peering
    client: framework
    fields: [clusters, identifier, region, witnessRegion]
  rules:
  - {path: clusters, required: true, from: schema}
  - {path: identifier, required: true, mayBeEmpty: true, from: schema}
  - {path: witnessRegion, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', from: trial}
  - {path: witnessRegion, required: true, from: schema}
