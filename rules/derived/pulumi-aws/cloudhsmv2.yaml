# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudhsmv2-cluster}
spec:
  targets:
  - {pulumi: 'aws:cloudhsmv2:Cluster'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudhsm_v2_cluster
    client: cli
    fields: [hsmType, mode, region, sourceBackupIdentifier, subnetIds, tags]
  rules:
  - {path: hsmType, allowed: [hsm1.medium, hsm2m.medium], from: validator}
  - {path: hsmType, immutable: true, compare: exact, from: code}
  - {path: mode, allowed: [FIPS, NON_FIPS], mayBeEmpty: false, from: validator}
  - {path: mode, immutable: true, compare: exact, computed: true, from: code}
  - {path: sourceBackupIdentifier, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetIds, immutable: true, compare: exact, listType: set, from: code}
  - {path: subnetIds, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudhsmv2-hsm}
spec:
  targets:
  - {pulumi: 'aws:cloudhsmv2:Hsm'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloudhsm_v2_hsm
    client: cli
    fields: [availabilityZone, clusterId, ipAddress, region, subnetId]
  rules:
  - {exactlyOneOf: [availabilityZone, subnetId], from: validator}
  - {path: availabilityZone, immutable: true, compare: exact, computed: true, from: code}
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: ipAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: subnetId, immutable: true, compare: exact, computed: true, from: code}
