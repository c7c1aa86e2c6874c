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
    resource: tencentcloud_dcx
    client: cli
    fields: [bandwidth, bgpAsn, bgpAuthKey, customerAddress, dcId, dcOwnerAccount, dcgId, name, networkRegion, networkType, routeFilterPrefixes, routeType, tencentAddress, vlan, vpcId]
  rules:
  - {path: bandwidth, immutable: true, compare: exact, computed: true, from: code}
  - {path: bandwidth, wholeNumber: true, from: validator}
  - {path: bgpAsn, immutable: true, compare: exact, computed: true, from: code}
  - {path: bgpAsn, wholeNumber: true, from: validator}
  - {path: bgpAuthKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: customerAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: dcId, immutable: true, compare: exact, from: code}
  - {path: dcId, length: {min: 1, max: 60}, from: validator}
  - {path: dcId, required: true, from: schema}
  - {path: dcOwnerAccount, immutable: true, compare: exact, computed: true, from: code}
  - {path: dcgId, immutable: true, compare: exact, from: code}
  - {path: dcgId, required: true, mayBeEmpty: true, from: schema}
  - {path: name, length: {min: 1, max: 60}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: networkRegion, immutable: true, compare: exact, computed: false, from: code}
  - {path: networkType, allowed: [VPC, BMVPC, CCN], mayBeEmpty: false, from: validator}
  - {path: networkType, immutable: true, compare: exact, computed: false, from: code}
  - {path: routeFilterPrefixes, immutable: true, listType: set, computed: false, from: code}
  - {path: routeType, allowed: [BGP, STATIC], mayBeEmpty: false, from: validator}
  - {path: routeType, immutable: true, compare: exact, computed: false, from: code}
  - {path: tencentAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: vlan, immutable: true, compare: exact, computed: false, from: code}
  - {path: vlan, range: {min: 0, max: 3000}, from: description}
  - {path: vlan, wholeNumber: true, from: validator}
  - {path: vpcId, immutable: true, compare: exact, computed: false, from: code}
