# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: clusterattachment.tcm.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tcm.tencentcloud.crossplane.io, kind: ClusterAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [clusterId, clusterList, meshId, region, role, subnetId, type, vpcId]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mesh.tcm.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tcm.tencentcloud.crossplane.io, kind: Mesh}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [address, apm, authType, config, customProm, disableHttpRetry, disablePolicyChecks, displayName, enable, enablePilotHttp, excludeIpRanges, holdApplicationUntilProxyStarts, holdProxyUntilApplicationEnds, inject, instanceId, isPublicAddr, istio, istioMetaDnsAutoAllocate, istioMetaDnsCapture, key, limits, meshId, meshVersion, name, outboundTrafficPolicy, passthrough, password, prometheus, quantity, region, requests, sampling, sidecarResources, smartDns, subnetId, tagList, tracing, type, url, username, value, vpcId, zipkin]
  rules: []
