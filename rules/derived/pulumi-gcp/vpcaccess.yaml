# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-vpcaccess-connector}
spec:
  targets:
  - {pulumi: 'gcp:vpcaccess:Connector'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_vpc_access_connector
    client: cli
    fields: [deletionPolicy, ipCidrRange, machineType, maxInstances, maxThroughput, minInstances, minThroughput, name, network, project, projectId, region, subnet]
  rules:
  - {exactlyOneOf: [network, subnet.name], from: validator}
  - {path: ipCidrRange, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipCidrRange, requires: [network], from: validator}
  - {path: maxInstances, forbids: [maxThroughput], from: validator}
  - {path: maxInstances, immutable: true, mayGrow: true, from: code}
  - {path: maxThroughput, immutable: true, compare: exact, computed: true, from: code}
  - {path: maxThroughput, range: {min: 200, max: 1000}, from: validator}
  - {path: minInstances, forbids: [minThroughput], from: validator}
  - {path: minInstances, immutable: true, mayGrow: true, from: code}
  - {path: minThroughput, immutable: true, compare: exact, computed: true, from: code}
  - {path: minThroughput, range: {min: 200, max: 1000}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: network, immutable: true, compare: last-part, computed: true, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: subnet, immutable: true, compare: exact, from: code}
