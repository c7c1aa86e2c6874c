# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: dcx.tencentcloud.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tencentcloud.tencentcloud.crossplane.io, kind: Dcx}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [bandwidth, bgpAsn, bgpAuthKey, customerAddress, dcId, dcOwnerAccount, dcgId, name, networkRegion, networkType, routeFilterPrefixes, routeType, tencentAddress, vlan, vpcId]
  rules:
  - {path: networkType, allowed: [VPC, BMVPC, CCN], ignoreCase: true, from: description}
  - {path: vlan, range: {min: 0, max: 3000}, from: description}
