# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: connector.vpcaccess.gcp.upbound.io}
spec:
  targets:
  - {group: vpcaccess.gcp.m.upbound.io, kind: Connector}
  - {group: vpcaccess.gcp.upbound.io, kind: Connector}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_vpc_access_connector
    identifier: name
    client: sdk
    computed: [maxInstances, maxThroughput, minInstances, minThroughput, network]
    fields: [ipCidrRange, machineType, maxInstances, maxThroughput, minInstances, minThroughput, name, network, project, projectId, region, subnet]
  rules:
  - {exactlyOneOf: [network, subnet.name], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: ipCidrRange, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipCidrRange, requires: [network], from: validator}
  - {path: maxInstances, forbids: [maxThroughput], from: validator}
  - {path: maxInstances, immutable: true, mayGrow: true, from: code}
  - {path: maxInstances, range: {min: 3, max: 10}, from: description}
  - {path: maxInstances, wholeNumber: true, from: validator}
  - {path: maxThroughput, immutable: true, compare: exact, computed: true, from: code}
  - {path: maxThroughput, range: {min: 200, max: 1000}, from: validator}
  - {path: maxThroughput, wholeNumber: true, from: validator}
  - {path: minInstances, forbids: [minThroughput], from: validator}
  - {path: minInstances, immutable: true, mayGrow: true, from: code}
  - {path: minInstances, range: {min: 2, max: 9}, from: description}
  - {path: minInstances, wholeNumber: true, from: validator}
  - {path: minThroughput, immutable: true, compare: exact, computed: true, from: code}
  - {path: minThroughput, range: {min: 200, max: 1000}, from: validator}
  - {path: minThroughput, wholeNumber: true, from: validator}
  - {path: network, immutable: true, compare: last-part, computed: true, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: subnet, immutable: true, compare: exact, from: code}
  - {path: subnet, items: {max: 1}, from: schema}
