# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-parallelstore-instance}
spec:
  targets:
  - {pulumi: 'gcp:parallelstore:Instance'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_parallelstore_instance
    client: cli
    fields: [capacityGib, deletionPolicy, deploymentType, description, directoryStripeLevel, fileStripeLevel, instanceId, labels, location, network, project, reservedIpRange]
  rules:
  - {path: capacityGib, immutable: true, compare: exact, from: code}
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: network, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: reservedIpRange, immutable: true, compare: exact, computed: false, from: code}
