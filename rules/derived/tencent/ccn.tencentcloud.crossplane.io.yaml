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
    client: cli
    fields: [ccnId, ccnUin, description, instanceId, instanceRegion, instanceType, routeTableId]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bandwidthlimit.ccn.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: ccn.tencentcloud.crossplane.io, kind: BandwidthLimit}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [bandwidthLimit, ccnId, dstRegion, region]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ccn.ccn.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: ccn.tencentcloud.crossplane.io, kind: CCN}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [bandwidthLimitType, chargeType, description, name, qos, routeEcmpFlag, routeOverlapFlag, tags]
  rules:
  - {path: bandwidthLimitType, allowed: [INTER_REGION_LIMIT, OUTER_REGION_LIMIT], ignoreCase: true, from: description}
  - {path: chargeType, allowed: [PREPAID, POSTPAID], ignoreCase: true, from: description}
