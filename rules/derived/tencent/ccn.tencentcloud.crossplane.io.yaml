# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: attachment.ccn.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: ccn.tencentcloud.crossplane.io, kind: Attachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_ccn_attachment
    client: cli
    fields: [ccnId, ccnUin, description, instanceId, instanceRegion, instanceType, routeTableId]
  rules:
  - {path: ccnId, immutable: true, compare: exact, from: code}
  - {path: ccnId, required: true, mayBeEmpty: true, from: schema}
  - {path: ccnUin, immutable: true, compare: exact, computed: true, from: code}
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceRegion, immutable: true, compare: exact, from: code}
  - {path: instanceRegion, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceType, allowed: [VPC, DIRECTCONNECT, BMVPC, VPNGW], from: validator}
  - {path: instanceType, immutable: true, compare: exact, from: code}
  - {path: instanceType, required: true, from: schema}
  - {path: routeTableId, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bandwidthlimit.ccn.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: ccn.tencentcloud.crossplane.io, kind: BandwidthLimit}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_ccn_bandwidth_limit
    client: cli
    fields: [bandwidthLimit, ccnId, dstRegion, region]
  rules:
  - {path: bandwidthLimit, wholeNumber: true, from: validator}
  - {path: ccnId, immutable: true, compare: exact, from: code}
  - {path: ccnId, required: true, mayBeEmpty: true, from: schema}
  - {path: dstRegion, immutable: true, compare: exact, computed: false, from: code}
  - {path: region, immutable: true, compare: exact, from: code}
  - {path: region, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ccn.ccn.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: ccn.tencentcloud.crossplane.io, kind: CCN}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_ccn
    client: cli
    fields: [bandwidthLimitType, chargeType, description, name, qos, routeEcmpFlag, routeOverlapFlag, tags]
  rules:
  - {path: bandwidthLimitType, allowed: [OUTER_REGION_LIMIT, INTER_REGION_LIMIT], mayBeEmpty: false, from: validator}
  - {path: chargeType, allowed: [POSTPAID, PREPAID], mayBeEmpty: false, from: validator}
  - {path: chargeType, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {min: 0, max: 100}, from: validator}
  - {path: name, length: {min: 1, max: 60}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: qos, allowed: [PT, AU, AG], mayBeEmpty: false, from: validator}
  - {path: qos, immutable: true, compare: exact, computed: false, from: code}
