# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gateway.dc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: dc.tencentcloud.crossplane.io, kind: Gateway}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_dc_gateway
    client: cli
    fields: [gatewayType, name, networkInstanceId, networkType]
  rules:
  - {path: gatewayType, allowed: [NORMAL, NAT], mayBeEmpty: false, from: validator}
  - {path: gatewayType, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, length: {min: 1, max: 60}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: networkInstanceId, immutable: true, compare: exact, from: code}
  - {path: networkInstanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: networkType, allowed: [VPC, CCN], from: validator}
  - {path: networkType, immutable: true, compare: exact, from: code}
  - {path: networkType, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gatewayccnroute.dc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: dc.tencentcloud.crossplane.io, kind: GatewayCcnRoute}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_dc_gateway_ccn_route
    client: cli
    fields: [cidrBlock, dcgId]
  rules:
  - {path: cidrBlock, format: cidr, from: validator}
  - {path: cidrBlock, immutable: true, compare: exact, from: code}
  - {path: cidrBlock, required: true, from: schema}
  - {path: dcgId, immutable: true, compare: exact, from: code}
  - {path: dcgId, required: true, mayBeEmpty: true, from: schema}
