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
    client: cli
    fields: [gatewayType, name, networkInstanceId, networkType]
  rules:
  - {path: gatewayType, allowed: [NORMAL, NAT], ignoreCase: true, from: description}
  - {path: networkType, allowed: [VPC, CCN], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gatewayccnroute.dc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: dc.tencentcloud.crossplane.io, kind: GatewayCcnRoute}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [cidrBlock, dcgId]
  rules: []
