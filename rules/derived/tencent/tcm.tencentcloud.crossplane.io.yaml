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
    resource: tencentcloud_tcm_cluster_attachment
    client: cli
    fields: [clusterId, clusterList, meshId, region, role, subnetId, type, vpcId]
  rules:
  - {path: clusterList.clusterId, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterList.region, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterList.role, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterList.type, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterList.vpcId, required: true, mayBeEmpty: true, from: schema}
  - {path: meshId, immutable: true, compare: exact, from: code}
  - {path: meshId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mesh.tcm.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tcm.tencentcloud.crossplane.io, kind: Mesh}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_tcm_mesh
    client: cli
    fields: [address, apm, authType, config, customProm, disableHttpRetry, disablePolicyChecks, displayName, enable, enablePilotHttp, excludeIpRanges, holdApplicationUntilProxyStarts, holdProxyUntilApplicationEnds, inject, instanceId, isPublicAddr, istio, istioMetaDnsAutoAllocate, istioMetaDnsCapture, key, limits, meshId, meshVersion, name, outboundTrafficPolicy, passthrough, password, prometheus, quantity, region, requests, sampling, sidecarResources, smartDns, subnetId, tagList, tracing, type, url, username, value, vpcId, zipkin]
  rules:
  - {path: config, items: {max: 1}, from: schema}
  - {path: config, required: true, from: schema}
  - {path: config.inject, items: {max: 1}, from: schema}
  - {path: config.istio, items: {max: 1}, from: schema}
  - {path: config.istio.outboundTrafficPolicy, required: true, mayBeEmpty: true, from: schema}
  - {path: config.istio.smartDns, items: {max: 1}, from: schema}
  - {path: config.istio.tracing, items: {max: 1}, from: schema}
  - {path: config.istio.tracing.apm, items: {max: 1}, from: schema}
  - {path: config.istio.tracing.apm.enable, required: true, from: schema}
  - {path: config.istio.tracing.zipkin, items: {max: 1}, from: schema}
  - {path: config.istio.tracing.zipkin.address, required: true, mayBeEmpty: true, from: schema}
  - {path: config.prometheus, items: {max: 1}, from: schema}
  - {path: config.prometheus.customProm, items: {max: 1}, from: schema}
  - {path: config.prometheus.customProm.authType, required: true, mayBeEmpty: true, from: schema}
  - {path: config.prometheus.customProm.url, required: true, mayBeEmpty: true, from: schema}
  - {path: config.sidecarResources, items: {max: 1}, from: schema}
  - {path: config.tracing, items: {max: 1}, from: schema}
  - {path: config.tracing.apm, items: {max: 1}, from: schema}
  - {path: config.tracing.zipkin, items: {max: 1}, from: schema}
  - {path: config.tracing.zipkin.address, required: true, mayBeEmpty: true, from: schema}
  - {path: displayName, required: true, mayBeEmpty: true, from: schema}
  - {path: meshId, immutable: true, compare: exact, computed: true, from: code}
  - {path: meshVersion, immutable: true, compare: exact, from: code}
  - {path: meshVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: tagList.key, required: true, mayBeEmpty: true, from: schema}
  - {path: tagList.value, required: true, mayBeEmpty: true, from: schema}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: type, required: true, mayBeEmpty: true, from: schema}
