# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-neptunegraph-graph}
spec:
  targets:
  - {pulumi: 'aws:neptunegraph:Graph'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_neptunegraph_graph
    client: cli
    fields: [create, delete, deletionProtection, graphName, graphNamePrefix, kmsKeyIdentifier, provisionedMemory, publicConnectivity, region, replicaCount, tags, timeouts, update, vectorSearchConfiguration, vectorSearchDimension]
  rules:
  - {path: graphName, forbids: [graphNamePrefix], from: validator}
  - {path: graphName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: graphName, pattern: '^[a-zA-z][a-zA-Z0-9]*(-[a-zA-Z0-9]+)*$', mayBeEmpty: false, from: validator}
  - {path: kmsKeyIdentifier, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: provisionedMemory, allowed: [8, 16, 32, 64, 128, 256, 384, 512, 768, 1024, 2048, 3072, 4096], from: validator}
  - {path: replicaCount, range: {min: 0, max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: vectorSearchConfiguration.vectorSearchDimension, range: {min: 1, max: 65535}, from: validator}
